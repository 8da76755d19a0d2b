import { type Backlog, timeOfId } from '@elido/core';
import type { Db } from './database.ts';
import { onlyRow } from './routine.ts';
import { findBacklogs } from './sql/find-backlogs.ts';
import { findOverdue, type Overdue } from './sql/find-overdue.ts';
import { foldBacklogs } from './sql/fold-backlogs.ts';

export type { Overdue };

/** Changes pile up while no dispatcher runs, and no statement may grow with that. */
const CHANGES_IN_A_FOLD = 2000;

async function catchUp(db: Db): Promise<void> {
  while ((await onlyRow(foldBacklogs(db, CHANGES_IN_A_FOLD))).folded === CHANGES_IN_A_FOLD);
}

export async function listBacklogs(db: Db, limit: number): Promise<Backlog[]> {
  await catchUp(db);
  const rows = await findBacklogs(db, limit);
  return rows.map(({ oldest_id: id, ...row }) => ({ ...row, oldest_pending_at: timeOfId(id).toISOString() }));
}

export async function readOverdue(db: Db, byMs: number): Promise<Overdue> {
  await catchUp(db);
  return (await onlyRow(findOverdue(db, byMs))).overdue;
}
