import { type EndpointKind, matches, matchesType, needsData, parseEnvelope, type Subscription } from '@elido/core';
import type { Db } from '../database.ts';
import { onlyRow } from '../routine.ts';
import { addDeliveries } from '../sql/add-deliveries.ts';
import { findFailed } from '../sql/find-failed.ts';
import { type ListedEvent, listEvents } from '../sql/list-events.ts';
import { reopenDeliveries } from '../sql/reopen-deliveries.ts';
import { toSubscription } from '../subscriptions.ts';
import { advance, finished, type Step, STEP_ROWS, type Task } from './task.ts';

const STEP_BYTES = 8 * 1024 * 1024;
const STEP_ENDPOINTS = 500;

async function lastFailedId({ prisma }: Db, { endpointId, toId }: Task): Promise<number | undefined> {
  const row = await prisma.finishedDelivery.findFirst({
    where: { endpointId: Number(endpointId), status: 'failed', id: { lte: toId } },
    select: { id: true },
    orderBy: { id: 'desc' },
  });
  return row ? Number(row.id) : undefined;
}

/** Prisma's own `_max` would read every row. */
const newestEndpointId = async ({ prisma }: Db) =>
  (await prisma.endpoint.findFirst({ select: { id: true }, orderBy: { id: 'desc' } }))?.id ?? 0;

/** The cursor only moves forward, so a delivery that fails again is not retried again. */
async function retryFailed(db: Db, task: Task): Promise<Step> {
  const isFleet = task.endpointId === null;
  const lastEndpointId = Number(task.endpointId ?? (await newestEndpointId(db)));
  const reach = Math.min(Number(task.cursorEndpointId) + STEP_ENDPOINTS, lastEndpointId);
  const from = [Number(task.cursorEndpointId), reach, Number(task.cursorId)] as const;
  // What a customer cancelled is theirs alone to bring back.
  const failed = await findFailed(db, ...from, Number(task.fromId), Number(task.toId), !isFleet, STEP_ROWS);
  const reopened = await reopenDeliveries(db, JSON.stringify(failed));
  const retried = { increment: reopened.reduce((total, row) => total + row.reopened, 0) };
  const endpointIds = reopened.map((row) => row.endpoint_id);

  const last = failed[STEP_ROWS - 1];
  if (!last && reach < lastEndpointId) {
    return {
      changes: { retried, progress: reach / lastEndpointId, cursorEndpointId: reach + 1, cursorId: 0 },
      endpointIds,
    };
  }
  if (!last) {
    const next = task.withMissing ? { isOnMissing: true, cursorId: task.fromId - 1n, progress: 0.5 } : finished();
    return { changes: { retried, ...next }, endpointIds };
  }
  // Missed events, if they are asked for, are the second half.
  const whole = task.withMissing ? 0.5 : 1;
  const progress = isFleet
    ? (last.endpoint_id - 1) / lastEndpointId
    : whole * advance(task.progress / whole, failed[0]?.id ?? 0, last.id, (await lastFailedId(db, task)) ?? last.id);
  return { changes: { retried, progress, cursorEndpointId: last.endpoint_id, cursorId: last.id }, endpointIds };
}

async function matchingIds({ prisma }: Db, subscription: Subscription, events: ListedEvent[]): Promise<number[]> {
  const ids = events.filter(({ type }) => needsData(subscription, type)).map(({ id }) => id);
  const rows = await prisma.event.findMany({ where: { id: { in: ids } }, select: { id: true, body: true } });
  const refused = new Set(
    rows.filter(({ body }) => !matches(subscription, parseEnvelope(body))).map(({ id }) => Number(id)),
  );
  return events.map(({ id }) => id).filter((id) => !refused.has(id));
}

async function addMissing(db: Db, task: Task): Promise<Step> {
  const id = Number(task.endpointId);
  const endpoint = await db.prisma.endpoint.findUnique({ where: { id } });
  if (!endpoint) return { changes: finished() };
  const subscription = toSubscription({ ...endpoint, id, kind: endpoint.kind as EndpointKind });

  const listed = await listEvents(
    db,
    Number(task.workspaceId),
    id,
    Number(task.cursorId),
    Number(task.toId),
    STEP_ROWS,
  );
  let bytes = 0;
  const page = listed.filter((event) => !subscription.filter || (bytes += event.bytes) < STEP_BYTES);
  const missed = page.filter((event) => event.is_missed && matchesType(subscription, event.type));
  const { added } = await onlyRow(addDeliveries(db, id, await matchingIds(db, subscription, missed)));

  const last = page.at(-1);
  const isLastPage = !last || (page.length === listed.length && page.length < STEP_ROWS);
  const next = isLastPage
    ? finished()
    : { cursorId: last.id, progress: advance(task.progress, page[0]?.id ?? 0, last.id, Number(task.toId)) };
  return { changes: { added: { increment: added }, ...next }, endpointIds: [id] };
}

export async function recover(db: Db, task: Task): Promise<Step> {
  // An earlier cancellation that is still running would undo this.
  const where = { kind: 'cancel', endpointId: task.endpointId, completedAt: null, id: { lt: task.id } };
  if (await db.prisma.task.findFirst({ where })) return { changes: {} };
  return (task.isOnMissing ? addMissing : retryFailed)(db, task);
}
