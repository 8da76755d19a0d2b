import { idAt, lastIdAt, type Recovery } from '@elido/core';
import type { Db } from './database.ts';
import { deleteWorkspace } from './tasks/erase.ts';
import { stepTask } from './tasks/run-task.ts';
import { presentId, type Task } from './tasks/task.ts';

const LISTED = 20;

export interface RecoveryOrder {
  action: Recovery['action'];
  /** Left out, it covers every workspace. */
  endpoint?: { id: number; workspaceId: number };
  since?: Date;
  until?: Date | null;
  missing?: boolean | null;
}

const toRecovery = (task: Task): Recovery => ({
  id: Number(task.id),
  action: task.kind as Recovery['action'],
  endpoint_id: task.endpointId === null ? null : Number(task.endpointId),
  status: task.completedAt ? 'done' : 'running',
  progress: task.progress,
  retried: task.retried,
  added: task.added,
  cancelled: task.cancelled,
  created_at: task.createdAt.toISOString(),
  completed_at: task.completedAt?.toISOString() ?? null,
});

/** A cancellation's window starts at the oldest pending delivery. */
async function firstId({ prisma }: Db, { endpoint, since }: RecoveryOrder): Promise<number> {
  if (since) return idAt(since);
  const oldest = await prisma.pendingDelivery.findFirst({
    where: { endpointId: endpoint?.id },
    orderBy: { id: 'asc' },
  });
  return Number(oldest?.id ?? 0);
}

/** A recovery that went on would refill what a cancellation of everything has emptied. */
async function endRecoveries({ prisma }: Db, endpointId: number): Promise<void> {
  const where = { kind: 'recover', endpointId, completedAt: null };
  await prisma.task.updateMany({ where, data: { completedAt: new Date() } });
}

/** Starts a recovery or a cancellation, and takes its first step, which is all that a small one needs. */
export async function startRecovery(
  tx: Db,
  order: RecoveryOrder,
): Promise<{ recovery: Recovery; endpointIds: number[] }> {
  const { action, endpoint, until, missing } = order;
  if (action === 'cancel' && endpoint && !until) await endRecoveries(tx, endpoint.id);
  const created = await tx.prisma.task.create({
    data: {
      kind: action,
      workspaceId: endpoint?.workspaceId,
      endpointId: endpoint?.id,
      cursorEndpointId: endpoint?.id,
      fromId: await firstId(tx, order),
      toId: Math.min(await presentId(tx), until ? lastIdAt(until) : Infinity),
      withMissing: missing ?? false,
    },
  });
  const { task, endpointIds } = await stepTask(tx, created);
  return { recovery: toRecovery(task), endpointIds };
}

/** An endpoint's latest recoveries and cancellations, or with null the fleet's. With `id`, only that one. */
export async function listRecoveries({ prisma }: Db, endpointId: number | null, id?: number): Promise<Recovery[]> {
  const where = { id, endpointId, kind: { in: ['recover', 'cancel'] } };
  return (await prisma.task.findMany({ where, orderBy: { id: 'desc' }, take: LISTED })).map(toRecovery);
}

export async function eraseWorkspace(tx: Db, workspaceId: number): Promise<void> {
  await stepTask(tx, await deleteWorkspace(tx, workspaceId));
}
