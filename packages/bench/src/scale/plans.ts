// Which events a database is seeded with. See `fillStatements` for the columns.
import { idAt } from '@elido/core';
import type { Size } from './sizes.ts';

const DAY_MS = 86_400_000;

/** These endpoints are made through the API, in this order, each in the workspace of the same number. */
export const [BUSY, FAILING, PAUSED, QUIET, HANGING] = [1, 2, 3, 4, 5];

/** The rest are copies, five to a workspace. Their workspaces, too, are numbered from here. */
export const FIRST_COPY = 100;
export const COPIES_IN_WORKSPACE = 5;

export const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** Numbers `count` events evenly over a span of time. */
function spreadOver(count: number, from: Date, to: Date): string {
  const step = Math.floor((idAt(to) - idAt(from)) / count);
  return `(SELECT n, ${idAt(from)} + n * ${step} AS id FROM (SELECT generate_series(0::bigint, ${count - 1}) AS n) ns) numbered`;
}

const copiedWorkspaces = (size: Size) => Math.floor(size.endpoints / COPIES_IN_WORKSPACE);

/**
 * The 29 days of a full log. Of each 99 events, 25 go to the busy endpoint, 5 to the failing one, 25 to the paused one,
 * and 44 to all five endpoints of some other workspace, which makes 250 finished deliveries and 25 pending ones.
 * Only `link.created` fails on the busy endpoint, so that two filters can each match much and together nothing.
 */
export const logPlan = (size: Size): string => `
  SELECT n, id, coalesce(own, ${FIRST_COPY} + other) AS workspace_id,
    coalesce(own, ${FIRST_COPY} + other * ${COPIES_IN_WORKSPACE}) AS first_endpoint,
    CASE WHEN own IS NULL THEN ${COPIES_IN_WORKSPACE} ELSE 1 END AS fanout,
    CASE WHEN n % 4 = 1 THEN 'link.updated' ELSE 'link.created' END AS type,
    CASE WHEN own = ${PAUSED} THEN 'pending' WHEN own = ${FAILING} OR (own = ${BUSY} AND n % 52 = 0) THEN 'failed'
      ELSE 'delivered' END AS status
  FROM (
    SELECT n, id, n / 50 % ${copiedWorkspaces(size)} AS other,
      CASE WHEN n % 99 < 25 THEN ${BUSY} WHEN n % 99 < 30 THEN ${FAILING} WHEN n % 99 < 55 THEN ${PAUSED} END AS own
    FROM ${spreadOver((size.log / 250) * 99, daysAgo(29), daysAgo(0.001))} OFFSET 0
  ) shared_out`;

/** Events past retention, each with one delivery, as in the `batch` scenario. */
export const expiredPlan = (size: Size, count: number): string => `
  SELECT n, id, ${FIRST_COPY} + other AS workspace_id, ${FIRST_COPY} + other * ${COPIES_IN_WORKSPACE} AS first_endpoint,
    1 AS fanout, 'link.created' AS type, 'delivered' AS status
  FROM (SELECT *, n % ${Math.min(copiedWorkspaces(size), 50)} AS other FROM ${spreadOver(count, daysAgo(32), daysAgo(31))}) shared_out`;
