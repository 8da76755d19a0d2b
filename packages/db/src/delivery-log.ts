import {
  type AttemptReply,
  type DeliveryDetail,
  type DeliveryReply,
  type DeliveryStatus,
  idAt,
  lastIdAt,
  type LogQuery,
  publicEventId,
  RawJson,
  timeOfId,
} from '@elido/core';
import type { Db } from './database.ts';
import type { Attempt, Delivery } from './generated/client.ts';
import { reopenDeliveries } from './sql/reopen-deliveries.ts';

const CANCELLED = 'This delivery was cancelled.';

/** The endpoint whose log is read, and the attempts that its config allows now. */
export interface LogOwner {
  endpointId: number;
  maxAttempts: number;
}

function toReply(owner: LogOwner, row: Delivery, attempts: Attempt[], body: string | undefined): DeliveryReply {
  const last = attempts.find(({ startedAt }) => startedAt.getTime() === row.lastAttemptAt?.getTime());
  return {
    id: Number(row.id),
    endpoint_id: owner.endpointId,
    event_id: publicEventId(Number(row.eventId)),
    event_type: row.eventType,
    payload: body === undefined ? null : new RawJson(body),
    status: row.status as DeliveryStatus,
    attempt_count: row.attemptCount,
    // One that waits gets its next attempt even if the schedule has since been shortened.
    max_attempts: row.maxAttempts ?? Math.max(owner.maxAttempts, row.attemptCount + (row.dueAt ? 1 : 0)),
    created_at: timeOfId(row.id).toISOString(),
    http_status: last?.httpStatus ?? null,
    latency_ms: last?.latencyMs ?? null,
    last_error: row.isCancelled ? CANCELLED : (last?.error ?? null),
    response_body: last?.responseBody ?? null,
    next_retry_at: row.dueAt && last && row.dueAt > idAt(last.startedAt) ? timeOfId(row.dueAt).toISOString() : null,
    completed_at: row.completedAt?.toISOString() ?? null,
  };
}

const toAttemptReply = ({ startedAt, httpStatus, latencyMs, error, responseBody }: Attempt): AttemptReply => ({
  started_at: startedAt.toISOString(),
  http_status: httpStatus,
  latency_ms: latencyMs,
  error,
  response_body: responseBody,
});

async function withDetails({ prisma }: Db, owner: LogOwner, rows: Delivery[], withPayload: boolean) {
  if (rows.length === 0) return [];
  const [attempts, events] = await Promise.all([
    prisma.attempt.findMany({
      where: { deliveryId: { in: rows.map((row) => row.id) } },
      orderBy: { startedAt: 'asc' },
    }),
    withPayload
      ? prisma.event.findMany({
          where: { id: { in: rows.map((row) => row.eventId) } },
          select: { id: true, body: true },
        })
      : [],
  ]);
  const bodies = new Map(events.map(({ id, body }) => [id, body]));
  return rows.map((row) => {
    const own = attempts.filter((attempt) => attempt.deliveryId === row.id);
    return { delivery: toReply(owner, row, own, bodies.get(row.eventId)), attempts: own };
  });
}

async function deliveryIdOf({ prisma }: Db, endpointId: number, eventId: number): Promise<bigint> {
  const event = await prisma.event.findUnique({
    where: { id: eventId },
    select: { endpointIds: true, deliveryIds: true },
  });
  return event?.deliveryIds[event.endpointIds.indexOf(BigInt(endpointId))] ?? 0n;
}

/** Newest first. */
export async function listDeliveries(db: Db, owner: LogOwner, query: LogQuery): Promise<DeliveryReply[]> {
  const { endpointId } = owner;
  const id = {
    equals: query.event_id === undefined ? undefined : await deliveryIdOf(db, endpointId, query.event_id),
    lt: query.before,
    gte: query.since && idAt(query.since),
    lte: query.until && lastIdAt(query.until),
  };
  const rows = await db.prisma.delivery.findMany({
    where: { endpointId, id, status: query.status, eventType: query.event_type },
    orderBy: { id: 'desc' },
    skip: query.offset,
    take: query.limit,
  });
  return (await withDetails(db, owner, rows, query.payload === 'include')).map(({ delivery }) => delivery);
}

export async function findDelivery(db: Db, owner: LogOwner, id: number): Promise<DeliveryDetail | undefined> {
  const rows = await db.prisma.delivery.findMany({ where: { endpointId: owner.endpointId, id } });
  const [found] = await withDetails(db, owner, rows, true);
  return found && { ...found.delivery, attempts: found.attempts.map(toAttemptReply) };
}

/** Makes a finished delivery pending again. False if there is no such finished delivery. */
export async function retryDelivery(db: Db, endpointId: number, id: number): Promise<boolean> {
  return (await reopenDeliveries(db, JSON.stringify([{ endpoint_id: endpointId, id }]))).length > 0;
}
