import {
  type Accepted,
  envelopeOf,
  type FieldErrors,
  fieldProblem,
  type JsonObject,
  matches,
  matchesType,
  needsData,
  type NewEvent,
  parseKeepingValues,
  Problem,
  publicEventId,
  type Subscription,
} from '@elido/core';
import { type Db, StoreError } from './database.ts';
import { onlyRow } from './routine.ts';
import { findKeys } from './sql/find-keys.ts';
import { findRecipients, type RecipientRow } from './sql/find-recipients.ts';
import { type EventRow, storeEvents } from './sql/store-events.ts';

const UNIQUE_VIOLATION = '23505';
const MAX_RACES = 10;

export interface Published {
  /** For each batch, its replies, or the conflict that refused all of it. A conflict's fields are indexes. */
  replies: (Accepted[] | Problem)[];
  /** The endpoints that have new deliveries. */
  endpointIds: number[];
}

/** An event that is stored already, under `id`, or is about to be, at `idOffset`. */
type Placed = { deliveries: number; fingerprint?: string } & ({ id: number } | { idOffset: number });

const keyName = (workspaceId: number, key: string) => `${workspaceId}:${key}`;

export function toSubscription({ id, kind, events, filter }: Omit<RecipientRow, 'workspace_id'>): Subscription {
  return { id, kind, events, filter: filter === null ? undefined : (parseKeepingValues(filter) as JsonObject) };
}

async function readSubscriptions(db: Db, events: NewEvent[]): Promise<Map<number, Subscription[]>> {
  const byWorkspace = new Map(events.map((event): [number, Subscription[]] => [event.workspaceId, []]));
  const { recipients } = await onlyRow(findRecipients(db, [...byWorkspace.keys()]));
  for (const row of recipients) {
    byWorkspace.get(row.workspace_id)?.push(toSubscription(row));
  }
  return byWorkspace;
}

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

function recipientsOf(event: NewEvent, subscriptions: Subscription[] = []): number[] {
  if (event.testEndpointId !== undefined) return [event.testEndpointId];
  const { type } = event;
  const subscribed = subscriptions.filter((subscription) => matchesType(subscription, type));
  const envelope = subscribed.some((subscription) => needsData(subscription, type)) ? envelopeOf(event) : undefined;
  return subscribed.filter((subscription) => !envelope || matches(subscription, envelope)).map(({ id }) => id);
}

async function tryPublish(db: Db, batches: readonly (readonly NewEvent[])[]): Promise<Published> {
  const events = batches.flat();
  const [subscriptions, usedKeys] = await Promise.all([readSubscriptions(db, events), readUsedKeys(db, events)]);
  const rows: EventRow[] = [];
  const bodyStarts: string[] = [];
  let idCount = 0;

  function place(event: NewEvent): Placed {
    const name = event.idempotency && keyName(event.workspaceId, event.idempotency.key);
    const repeated = name && usedKeys.get(name);
    if (repeated) return repeated;

    const endpointIds = recipientsOf(event, subscriptions.get(event.workspaceId));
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
  const { first_id: firstId } =
    rows.length > 0
      ? await onlyRow(storeEvents(db, JSON.stringify(rows), bodyStarts.join('\n'), idCount))
      : { first_id: 0 };
  const accept = (placed: Placed): Accepted => ({
    id: publicEventId('id' in placed ? placed.id : firstId + placed.idOffset),
    deliveries: placed.deliveries,
  });
  return {
    replies: placedBatches.map((batch) => (batch instanceof Problem ? batch : batch.map(accept))),
    endpointIds: [...new Set(rows.flatMap((row) => row.endpoint_ids))],
  };
}

/** Commits several batches of events, with their deliveries, in one statement. Each batch is all or nothing. */
export async function publishBatches(db: Db, batches: readonly (readonly NewEvent[])[]): Promise<Published> {
  for (let races = 0; ; races++) {
    try {
      return await tryPublish(db, batches);
    } catch (error) {
      // Someone else took one of the keys after they were read. The next reading finds it.
      const lostRace = error instanceof StoreError && error.code === UNIQUE_VIOLATION;
      if (!lostRace || races === MAX_RACES) throw error;
    }
  }
}

/** Commits an event of the product's own, which has no key and so cannot conflict. */
export async function publishOwnEvent(db: Db, event: NewEvent): Promise<{ eventId: string; endpointIds: number[] }> {
  const { replies, endpointIds } = await publishBatches(db, [[event]]);
  const [[{ id }]] = replies as [[Accepted]];
  return { eventId: id, endpointIds };
}
