import { type Accepted, groupCalls, type NewEvent } from '@elido/core';
import { type Db, publisher } from '@elido/db';
import type { Queues } from '@elido/queue';
import { unavailable, withDeadline } from '@elido/runtime';

/** Publishers are promised an answer within 5 s. */
const DEADLINE_MS = 4500;

/** A group holds about this many bytes. An event counts for at least EVENT_WEIGHT, so it also bounds their number. */
const MAX_GROUP_WEIGHT = 2 * 1024 * 1024;
const EVENT_WEIGHT = 1024;
const REST_MS = 2;

interface Call {
  events: NewEvent[];
}

/** Commits a request's events together with those of the requests around it, and wakes their endpoints. */
export function committer(db: Db, queues: Queues): (events: NewEvent[]) => Promise<Accepted[]> {
  const publish = publisher(db);
  const commit = groupCalls<Call, Accepted[]>(
    async (calls) => {
      const { replies, endpointIds } = await publish(calls.map((call) => call.events));
      queues.wake(endpointIds);
      return replies;
    },
    {
      // With a second lane, a large batch or a dead connection does not hold up everyone.
      lanes: 2,
      restMs: REST_MS,
      maxWeight: MAX_GROUP_WEIGHT,
      weigh: ({ events }) => events.reduce((weight, event) => weight + EVENT_WEIGHT + event.bodyStart.length, 0),
    },
  );

  return (events) => {
    const call = { events };
    return withDeadline(commit(call), DEADLINE_MS, () => {
      // If they are still waiting for a lane, they are dropped.
      call.events = [];
      return unavailable('PostgreSQL did not answer in time. The event may be stored, so keep its idempotency key.');
    });
  };
}
