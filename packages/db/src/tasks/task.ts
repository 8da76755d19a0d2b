import type { Db } from '../database.ts';
import type { Prisma, Task } from '../generated/client.ts';
import { onlyRow } from '../routine.ts';
import { allocateIds } from '../sql/allocate-ids.ts';

export type { Task };

/** Rows that one step handles, which keeps its transaction and its memory small. */
export const STEP_ROWS = 1000;

export interface Step {
  changes: Prisma.TaskUpdateInput;
  /** Endpoints that the step gave work. */
  endpointIds?: number[];
}

export const finished = (): Prisma.TaskUpdateInput => ({ completedAt: new Date(), progress: 1 });

/** An id above every one handed out so far, by the database's clock. */
export const presentId = async (db: Db): Promise<number> => (await onlyRow(allocateIds(db, 1))).first_id;

/** How far `id` is through the task's window, from 0 to 1. */
export function shareOfWindow(task: Task, id: number): number {
  return Math.min(Math.max((id - Number(task.fromId)) / Number(task.toId - task.fromId + 1n), 0), 1);
}
