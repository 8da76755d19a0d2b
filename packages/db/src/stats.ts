import { idAt, type Stats, timeOfId } from '@elido/core';
import type { Db } from './database.ts';
import { countPending } from './sql/count-pending.ts';

const HOUR_MS = 3_600_000;
const HOURS_SHOWN_SINGLY = 7 * 24 + 1;
const MAX_HOURS = 366 * 24;

// These two keep the cost the same for a log of any size.
const MAX_PENDING_COUNTED = 10_000;
const LATENCY_SAMPLE = 1000;

async function latencyPercentiles({ prisma }: Db, endpointId: number, fromId: number): Promise<Stats['latency_ms']> {
  const latest = await prisma.finishedDelivery.findMany({
    where: { endpointId, id: { gte: fromId } },
    select: { latencyMs: true },
    orderBy: { id: 'desc' },
    take: LATENCY_SAMPLE,
  });
  const sorted = latest.flatMap(({ latencyMs }) => latencyMs ?? []).sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
  return sorted.length > 0 ? { p50: at(0.5), p95: at(0.95), p99: at(0.99) } : null;
}

export async function readStats(db: Db, endpointId: number, since: Date, now: Date): Promise<Stats> {
  const lastHour = Math.floor(now.getTime() / HOUR_MS);
  const hours = Math.min(Math.max(lastHour - Math.floor(since.getTime() / HOUR_MS), 0), MAX_HOURS);
  const bucketHours = hours <= HOURS_SHOWN_SINGLY ? 1 : 24;
  const firstHour = Math.floor((lastHour - hours) / bucketHours) * bucketHours;
  const start = new Date(firstHour * HOUR_MS);

  const [finished, pending, oldest, latency] = await Promise.all([
    db.prisma.deliveryCount.findMany({ where: { endpointId, hour: { gte: firstHour } } }),
    countPending(db, endpointId, idAt(start), MAX_PENDING_COUNTED),
    db.prisma.pendingDelivery.findFirst({ where: { endpointId }, orderBy: { id: 'asc' }, select: { id: true } }),
    latencyPercentiles(db, endpointId, idAt(start)),
  ]);

  const sum = <Row>(rows: Row[], value: (row: Row) => number) => rows.reduce((total, row) => total + value(row), 0);
  const count = (done: typeof finished, waiting: typeof pending) => ({
    delivered: sum(done, (row) => row.delivered),
    failed: sum(done, (row) => row.failed),
    pending: sum(waiting, (row) => row.pending),
  });
  const buckets = Array.from({ length: Math.floor((lastHour - firstHour) / bucketHours) + 1 }, (_, index) => {
    const isInBucket = ({ hour }: { hour: number }) => Math.floor((hour - firstHour) / bucketHours) === index;
    const done = finished.filter(isInBucket);
    const timed = sum(done, (row) => row.timed);
    return {
      at: new Date((firstHour + index * bucketHours) * HOUR_MS).toISOString(),
      ...count(done, pending.filter(isInBucket)),
      mean_latency_ms: timed > 0 ? Math.round(sum(done, (row) => Number(row.latencySumMs)) / timed) : null,
    };
  });

  const totals = count(finished, pending);
  return {
    since: start.toISOString(),
    bucket_seconds: bucketHours * 3600,
    totals,
    buckets,
    pending_is_capped: totals.pending === MAX_PENDING_COUNTED,
    latency_ms: latency,
    oldest_pending_seconds: oldest && Math.max(0, Math.floor((now.getTime() - timeOfId(oldest.id).getTime()) / 1000)),
  };
}
