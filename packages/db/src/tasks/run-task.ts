import type { Database, Db } from '../database.ts';
import { cancel } from './cancel.ts';
import { erase, purge } from './erase.ts';
import { prune } from './prune.ts';
import { recover } from './recover.ts';
import type { Step, Task } from './task.ts';

const REST_AFTER_FAILURE_MS = 5000;

const STEPS: Record<string, (db: Db, task: Task, retentionMs: number) => Promise<Step>> = {
  recover,
  cancel,
  purge,
  erase,
  prune,
};

export interface Stepped {
  task: Task;
  endpointIds: number[];
}

/** Takes one step of a task that this transaction has made or locked, and sends the task to the back of the line. */
export async function stepTask(tx: Db, task: Task, retentionMs = Infinity): Promise<Stepped> {
  const step = STEPS[task.kind];
  if (!step) throw new Error(`There is no task of the kind ${task.kind}.`);
  const { changes, endpointIds = [] } = await step(tx, task, retentionMs);
  return {
    task: await tx.prisma.task.update({ where: { id: task.id }, data: { runAt: new Date(), ...changes } }),
    endpointIds,
  };
}

/** Takes one step of the task that has waited longest, if one is due that no other dispatcher is working on. */
export async function stepNextTask(database: Database, retentionMs: number): Promise<Stepped | undefined> {
  const findDue = `SELECT id FROM tasks WHERE completed_at IS NULL AND run_at <= $1::timestamp AND kind = ANY ($2::text[])
    ORDER BY run_at LIMIT 1`;
  const values = [new Date().toISOString(), Object.keys(STEPS)];
  if ((await database.query(findDue, values)).length === 0) return undefined;

  let due: { id: number } | undefined;
  try {
    return await database.transaction(async (tx) => {
      [due] = await tx.query<{ id: number }>(`${findDue} FOR UPDATE SKIP LOCKED`, values);
      return due && stepTask(tx, await tx.prisma.task.findUniqueOrThrow({ where: due }), retentionMs);
    });
  } catch (error) {
    // Left at the head of the line, a task that keeps failing would hold up every other.
    const runAt = new Date(Date.now() + REST_AFTER_FAILURE_MS);
    if (due) await database.prisma.task.updateMany({ where: due, data: { runAt } });
    throw error;
  }
}
