import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Delivery, DeliveryFilter } from '@elido/sdk';
import type { Persist } from './reconnect.ts';

const POLL_MS = 1000;

/** A delivery can be committed this long after a newer one, so each look goes back that far. */
const OVERLAP_MS = 5000;

/** Each look also covers this many of the newest, to see retries by hand and late failures. */
const NEWEST_WATCHED = 99;

/** Older pending deliveries cost a request each, so only this many are watched. */
const PENDING_WATCHED = 20;

const stateOf = ({ status, attempt_count: attempts, completed_at: completedAt }: Delivery) =>
  `${status} ${attempts} ${completedAt ?? ''}`;

/** Gives `latest`, oldest first, and from then on each delivery that is made or changes. */
export async function* followLog(
  { deliveries }: Client,
  endpointId: number,
  filter: DeliveryFilter,
  latest: Delivery[],
  { persist, signal }: { persist: Persist; signal: AbortSignal },
): AsyncGenerator<Delivery> {
  let known = new Map(latest.map((delivery) => [delivery.id, delivery]));
  let newestAt = latest[0] ? Date.parse(latest[0].created_at) : 0;
  let history = latest.at(-1)?.id ?? 0;

  async function look(): Promise<Map<number, Delivery>> {
    const found = new Map<number, Delivery>();
    for await (const delivery of deliveries.iterate(endpointId, filter)) {
      if (found.size >= NEWEST_WATCHED && Date.parse(delivery.created_at) < newestAt - OVERLAP_MS) break;
      found.set(delivery.id, delivery);
    }
    const left = [...known.values()].filter(({ id, status }) => status === 'pending' && !found.has(id));
    for (const delivery of filter.status ? [] : left.slice(0, PENDING_WATCHED)) {
      const isDue = Date.parse(delivery.next_retry_at ?? delivery.created_at) <= Date.now();
      found.set(delivery.id, isDue ? await deliveries.get(endpointId, delivery.id) : delivery);
    }
    return found;
  }

  yield* latest.toReversed();
  for (;;) {
    const found = await persist(look);
    for (const delivery of [...found.values()].sort((a, b) => a.id - b.id)) {
      const before = known.get(delivery.id);
      if (before ? stateOf(before) !== stateOf(delivery) : delivery.id > history) yield delivery;
      newestAt = Math.max(newestAt, Date.parse(delivery.created_at));
    }
    // The first look also finds what is older than `latest`, which is no news.
    history = 0;
    known = found;
    await sleep(POLL_MS, undefined, { signal });
  }
}
