import type { Db } from '../database.ts';
import { onlyRow } from '../routine.ts';
import { cancelPending } from '../sql/cancel-pending.ts';
import { advance, finished, type Step, STEP_ROWS, type Task } from './task.ts';

export async function cancel(db: Db, task: Task): Promise<Step> {
  const endpointId = Number(task.endpointId);
  const { cancelled, last_id: lastId } = await onlyRow(cancelPending(db, endpointId, Number(task.toId), STEP_ROWS));
  // A delivery whose attempt was recorded at that very moment is passed over, so look instead of counting.
  const left = await db.prisma.pendingDelivery.findFirst({
    where: { endpointId, id: { lte: task.toId } },
    orderBy: { id: 'asc' },
  });
  const next = left
    ? { progress: Math.max(task.progress, advance(0, Number(task.fromId), lastId ?? 0, Number(task.toId))) }
    : finished();
  // On an ordered endpoint, what was held back may go now.
  return { changes: { cancelled: { increment: cancelled }, ...next }, endpointIds: [endpointId] };
}
