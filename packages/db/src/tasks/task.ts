import type { Db } from '../database.ts';
import type { Prisma, Task } from '../generated/client.ts';
import { onlyRow } from '../routine.ts';
import { allocateId } from '../sql/allocate-ids.ts';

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
export const presentId = async (db: Db): Promise<number> => (await onlyRow(allocateId(db))).first_id;

/**
 * Progress from 0 to 1, after a step went from `fromId` to `reachedId` of the ids that were left, which end at `endId`.
 * Going by what was left keeps an empty start of the window from counting as work done.
 */
export function advance(progress: number, fromId: number, reachedId: number, endId: number): number {
  const share = Math.min(Math.max((reachedId - fromId) / (endId - fromId + 1), 0), 1);
  return progress + (1 - progress) * share;
}
