import { NOW_MICROS, routine } from '../routine.ts';
import { MICROS_PER_HOUR } from './count-finished.ts';

/** Each endpoint that has pending deliveries, with the first in `column`'s order. It skips through the index. */
const firstOfEach = (column: string) => `
  RECURSIVE head AS (
    (SELECT endpoint_id, ${column} FROM pending_deliveries WHERE ${column} IS NOT NULL ORDER BY endpoint_id, ${column} LIMIT 1)
    UNION ALL
    SELECT next.* FROM head, LATERAL (
      SELECT endpoint_id, ${column} FROM pending_deliveries WHERE endpoint_id > head.endpoint_id AND ${column} IS NOT NULL
      ORDER BY endpoint_id, ${column} LIMIT 1
    ) next
  )`;

export interface Overdue {
  endpoint_id: number;
  overdue_ms: number;
  due: number;
}

/** Endpoints that a dispatcher should be serving, as nothing holds them, with their due deliveries counted up to `maxCount`. */
export const findOverdue = routine<[byMs: number, maxCount: number], Overdue>('find_overdue', {
  args: ['by_ms bigint', 'max_count int'],
  returns: 'endpoint_id bigint, overdue_ms bigint, due bigint',
  body: `
    DECLARE now_micros bigint := ${NOW_MICROS};
    BEGIN
      RETURN QUERY WITH ${firstOfEach('due_at')}
      SELECT endpoint_id, (now_micros - due_at) / 1000, (SELECT count(*) FROM (
        SELECT FROM pending_deliveries WHERE endpoint_id = head.endpoint_id AND due_at BETWEEN head.due_at AND now_micros
        ORDER BY due_at LIMIT max_count
      ) counted)
      FROM head, LATERAL (
        SELECT is_ordered FROM endpoints WHERE id = head.endpoint_id AND is_active AND forward_expires_at IS NULL
          AND (pace IS NULL OR (pace::json ->> 'heldUntil')::numeric * 1000 < now_micros) LIMIT 1
      ) endpoint
      WHERE due_at < now_micros - by_ms * 1000 AND (NOT is_ordered
        OR (SELECT due_at FROM pending_deliveries WHERE endpoint_id = head.endpoint_id ORDER BY id LIMIT 1) < now_micros);
    END`,
});

interface BacklogRow {
  endpoint_id: number;
  workspace_id: number;
  is_active: boolean;
  pending: number;
  oldest_id: number;
}

/** The `maxCount` largest backlogs and the `maxCount` oldest, largest first. */
export const findBacklogs = routine<[maxCount: number], BacklogRow>('find_backlogs', {
  args: ['max_count int'],
  returns: 'endpoint_id bigint, workspace_id bigint, is_active boolean, pending bigint, oldest_id bigint',
  body: `
    BEGIN
      RETURN QUERY WITH ${firstOfEach('id')}, backlog AS (
        SELECT endpoint_id, workspace_id, is_active,
          (SELECT count(*) FROM pending_deliveries WHERE endpoint_id = head.endpoint_id) AS pending, id
        FROM head, LATERAL (SELECT workspace_id, is_active FROM endpoints WHERE id = head.endpoint_id LIMIT 1) endpoint
      )
      (TABLE backlog ORDER BY pending DESC, id LIMIT max_count) UNION (TABLE backlog ORDER BY id LIMIT max_count)
      ORDER BY pending DESC, id;
    END`,
});

/** An endpoint's oldest `maxCount` pending deliveries from `fromId` on, counted by the hour of their creation. */
export const countPending = routine<
  [endpointId: number, fromId: number, maxCount: number],
  { hour: number; pending: number }
>('count_pending', {
  args: ['of_endpoint bigint', 'from_id bigint', 'max_count int'],
  returns: 'hour bigint, pending bigint',
  body: `
    BEGIN
      RETURN QUERY SELECT id / ${MICROS_PER_HOUR}, count(*) FROM (
        SELECT id FROM pending_deliveries WHERE endpoint_id = of_endpoint AND id >= from_id ORDER BY id LIMIT max_count
      ) counted GROUP BY 1;
    END`,
});
