import {
  type Accepted,
  envelopeOf,
  type FieldErrors,
  fieldProblem,
  matches,
  matchesType,
  needsData,
  type NewEvent,
  Problem,
  publicEventId,
  type Subscription,
} from '@elido/core';
import { type Db, StoreError } from './database.ts';
import { findKeys } from './sql/find-keys.ts';
import { type EventRow, storeEvents } from './sql/store-events.ts';
import { subscriptionReader, type Subscriptions } from './subscriptions.ts';

const UNIQUE_VIOLATION = '23505';
const MAX_TRIES = 12;

type Batches = readonly (readonly NewEvent[])[];

export interface Published {
  /** For each batch, its replies, or the conflict that refused all of it. A conflict's fields are indexes. */
  replies: (Accepted[] | Problem)[];
  /** The endpoints that have new deliveries. */
  endpointIds: number[];
}

/** An event that is stored already, under `id`, or is about to be, at `idOffset`. */
type Placed = { deliveries: number; fingerprint?: string } & ({ id: number } | { idOffset: number });

const keyName = (workspaceId: number, key: string) => `${workspaceId}:${key}`;

async function readUsedKeys(db: Db, events: NewEvent[]): Promise<Map<string, Placed>> {
  const keys = events.flatMap(({ workspaceId, idempotency }) =>
    idempotency ? [{ workspace_id: workspaceId, key: idempotency.key }] : [],
  );
  const rows = keys.length > 0 ? await findKeys(db, JSON.stringify(keys)) : [];
  return new Map(rows.map((row) => [keyName(row.workspace_id, row.key), { ...row, id: row.event_id }]));
}

function findConflict(batch: readonly NewEvent[], usedKeys: Map<string, Placed>): Problem | undefined {
  const errors: FieldErrors = {};
  const inBatch = new Map<string, string>();
  batch.forEach(({ workspaceId, idempotency }, index) => {
    if (!idempotency) return;
    const name = keyName(workspaceId, idempotency.key);
    const first = usedKeys.get(name)?.fingerprint ?? inBatch.get(name) ?? idempotency.fingerprint;
    inBatch.set(name, first);
    if (first !== idempotency.fingerprint)
      errors[index] = ['This key was used for an event with another type or other data.'];
  });
  return Object.keys(errors).length > 0 ? fieldProblem(errors, 'conflict') : undefined;
}

function recipientsOf(event: NewEvent, subscriptions: Subscription[]): number[] {
  if (event.testEndpointId !== undefined) return [event.testEndpointId];
  const { type } = event;
  const subscribed = subscriptions.filter((subscription) => matchesType(subscription, type));
  const envelope = subscribed.some((subscription) => needsData(subscription, type)) ? envelopeOf(event) : undefined;
  return subscribed.filter((subscription) => !envelope || matches(subscription, envelope)).map(({ id }) => id);
}

/** Stores nothing, and returns undefined, if a subscription that was recalled has changed. */
async function tryPublish(
  db: Db,
  batches: Batches,
  subscriptions: Subscriptions,
  usedKeys: Map<string, Placed>,
): Promise<Published | undefined> {
  const rows: EventRow[] = [];
  const bodyStarts: string[] = [];
  let idCount = 0;

  function place(event: NewEvent): Placed {
    const name = event.idempotency && keyName(event.workspaceId, event.idempotency.key);
    const repeated = name && usedKeys.get(name);
    if (repeated) return repeated;

    const endpointIds = recipientsOf(event, subscriptions.of(event.workspaceId));
    const placed = { idOffset: idCount, deliveries: endpointIds.length, fingerprint: event.idempotency?.fingerprint };
    if (name) usedKeys.set(name, placed);
    bodyStarts.push(event.bodyStart);
    rows.push({
      id_offset: idCount,
      workspace_id: event.workspaceId,
      type: event.type,
      endpoint_ids: endpointIds,
      is_test: event.testEndpointId === undefined ? undefined : true,
      trace_parent: event.traceParent,
      signs_out: event.signsOut,
      key: event.idempotency?.key,
      fingerprint: event.idempotency?.fingerprint,
    });
    idCount += 1 + endpointIds.length;
    return placed;
  }

  const placedBatches = batches.map((batch) => findConflict(batch, usedKeys) ?? batch.map(place));
  const { workspaceIds, stamp } = subscriptions.recalled;
  const [stored] =
    rows.length > 0
      ? await storeEvents(db, JSON.stringify(rows), bodyStarts.join('\n'), idCount, workspaceIds, String(stamp))
      : [{ first_id: 0 }];
  if (!stored) return undefined;

  const accept = (placed: Placed): Accepted => ({
    id: publicEventId('id' in placed ? placed.id : stored.first_id + placed.idOffset),
    deliveries: placed.deliveries,
  });
  return {
    replies: placedBatches.map((batch) => (batch instanceof Problem ? batch : batch.map(accept))),
    endpointIds: [...new Set(rows.flatMap((row) => row.endpoint_ids))],
  };
}

/** Returns how to commit several batches of events, with their deliveries, in one statement. Each is all or nothing. */
export function publisher(db: Db): (batches: Batches) => Promise<Published> {
  const readSubscriptions = subscriptionReader(db);

  return async (batches) => {
    const events = batches.flat();
    const workspaceIds = new Set(events.map((event) => event.workspaceId));
    for (let tries = 1; ; tries++) {
      try {
        const known = await Promise.all([readSubscriptions(workspaceIds, tries === 1), readUsedKeys(db, events)]);
        const published = await tryPublish(db, batches, ...known);
        if (published) return published;
      } catch (error) {
        // Someone else took one of the keys after they were read. The next reading finds it.
        const lostRace = error instanceof StoreError && error.code === UNIQUE_VIOLATION;
        if (!lostRace || tries >= MAX_TRIES) throw error;
      }
    }
  };
}

/** Commits an event of the product's own, which has no key and so cannot conflict. */
export async function publishOwnEvent(db: Db, event: NewEvent): Promise<{ eventId: string; endpointIds: number[] }> {
  const { replies, endpointIds } = await publisher(db)([[event]]);
  const [[{ id }]] = replies as [[Accepted]];
  return { eventId: id, endpointIds };
}
