import { idAt } from '@elido/core';
import type { Db } from '../database.ts';
import { deleteEndpoints } from '../endpoints.ts';
import { onlyRow } from '../routine.ts';
import { MICROS_PER_HOUR } from '../sql/count-finished.ts';
import { pruneEvents } from '../sql/prune-events.ts';
import { type Step, STEP_ROWS, type Task } from './task.ts';

const STEP_MS = 250;
const REST_BETWEEN_PASSES_MS = 10_000;

/** Old events that pending deliveries keep are passed over. The passes go back to them this often, at the least. */
const REVISIT_MS = 3_600_000;

async function pruneSmallTables(db: Db, cutoff: Date): Promise<void> {
  const { prisma } = db;
  const expired = { lt: new Date() };
  await prisma.session.deleteMany({ where: { expiresAt: expired } });
  await prisma.storedReply.deleteMany({ where: { expiresAt: expired } });
  await prisma.task.deleteMany({ where: { completedAt: { lt: cutoff } } });
  await prisma.deliveryCount.deleteMany({ where: { hour: { lt: Math.floor(idAt(cutoff) / MICROS_PER_HOUR) } } });
  const forwards = await prisma.endpoint.findMany({ where: { forwardExpiresAt: expired }, select: { id: true } });
  if (forwards.length > 0)
    await deleteEndpoints(
      db,
      forwards.map(({ id }) => id),
    );
}

/** Retention: the one task that never finishes. Its `createdAt` is when it last started from the oldest event. */
export async function prune(db: Db, task: Task, retentionMs: number): Promise<Step> {
  const now = Date.now();
  const cutoff = new Date(now - retentionMs);
  const pruned = await onlyRow(pruneEvents(db, Number(task.cursorId), idAt(cutoff), STEP_ROWS, STEP_MS));
  const cursorId = pruned.last_id;
  if (!pruned.is_done) return { changes: { cursorId } };

  await pruneSmallTables(db, cutoff);
  const startsOver = now - task.createdAt.getTime() > Math.min(REVISIT_MS, retentionMs);
  const position = startsOver ? { cursorId: 0, createdAt: new Date(now) } : { cursorId };
  return { changes: { ...position, runAt: new Date(now + REST_BETWEEN_PASSES_MS) } };
}
