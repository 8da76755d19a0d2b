/**
 * Publishing takes one round trip, because it remembers who subscribes to what. Events still meet committed rows only:
 * the statement that stores them checks what was recalled against the endpoints, and stores nothing if they differ.
 */
import { type JsonObject, parseKeepingValues, type Subscription } from '@elido/core';
import { LRUCache } from 'lru-cache';
import type { Db } from './database.ts';
import { onlyRow } from './routine.ts';
import { findRecipients, type RecipientRow } from './sql/find-recipients.ts';

/** About 25,000 workspaces with an endpoint each. */
const MAX_BYTES = 16 * 1024 * 1024;
const OBJECT_BYTES = 300;
/** What a character of JSON can come to once it is parsed. */
const BYTES_PER_CHARACTER = 4;

interface Subscribers {
  subscriptions: Subscription[];
  /** The XOR of the endpoints' stamps. */
  stamp: bigint;
  bytes: number;
}

export interface Subscriptions {
  of: (workspaceId: number) => Subscription[];
  /** The workspaces that were not read just now, and the XOR of all their endpoints' stamps. */
  recalled: { workspaceIds: number[]; stamp: bigint };
}

export function toSubscription({ id, kind, events, filter }: RecipientRow): Subscription {
  return { id, kind, events, filter: filter === null ? undefined : (parseKeepingValues(filter) as JsonObject) };
}

async function readSubscribers(db: Db, workspaceIds: number[]): Promise<Map<number, Subscribers>> {
  const found = new Map<number, Subscribers>();
  if (workspaceIds.length === 0) return found;
  for (const id of workspaceIds) found.set(id, { subscriptions: [], stamp: 0n, bytes: OBJECT_BYTES });

  for (const row of (await onlyRow(findRecipients(db, workspaceIds))).recipients) {
    const subscribers = found.get(row.workspace_id);
    if (!subscribers) continue;
    subscribers.subscriptions.push(toSubscription(row));
    subscribers.stamp ^= BigInt(row.stamp);
    subscribers.bytes += OBJECT_BYTES + BYTES_PER_CHARACTER * (row.events.join().length + (row.filter?.length ?? 0));
  }
  return found;
}

export function subscriptionReader(db: Db) {
  const memory = new LRUCache<number, Subscribers>({ maxSize: MAX_BYTES, sizeCalculation: ({ bytes }) => bytes });

  return async (workspaceIds: Set<number>, mayRecall: boolean): Promise<Subscriptions> => {
    const recalled = new Map<number, Subscribers>();
    let stamp = 0n;
    for (const id of workspaceIds) {
      const subscribers = mayRecall && memory.get(id);
      if (!subscribers) continue;
      recalled.set(id, subscribers);
      stamp ^= subscribers.stamp;
    }

    const unknown = [...workspaceIds].filter((id) => !recalled.has(id));
    const read = await readSubscribers(db, unknown);
    for (const [id, subscribers] of read) memory.set(id, subscribers);
    return {
      of: (id) => (recalled.get(id) ?? read.get(id))?.subscriptions ?? [],
      recalled: { workspaceIds: [...recalled.keys()], stamp },
    };
  };
}
