import { NOW_MICROS, routine } from '../routine.ts';

export interface Overdue {
  endpointIds: number[];
  /** All of their pending deliveries. */
  pending: number;
  oldestSeconds: number;
}

/** The endpoints that have had a delivery due for `byMs`, and that a dispatcher should be serving, as nothing holds them. */
export const findOverdue = routine<[byMs: number], { overdue: Overdue }>('find_overdue', {
  args: ['by_ms bigint'],
  returns: 'overdue json',
  body: `
    DECLARE now_micros bigint := ${NOW_MICROS};
    BEGIN
      RETURN QUERY SELECT json_build_object(
        'endpointIds', coalesce(array_agg(endpoint_id), '{}'), 'pending', coalesce(sum(pending), 0),
        'oldestSeconds', coalesce(now_micros - min(first_due_at), 0) / 1e6::float8
      )
      FROM backlogs, LATERAL (
        SELECT is_ordered FROM endpoints WHERE id = endpoint_id AND is_active AND forward_expires_at IS NULL
          AND (pace IS NULL OR (pace::json ->> 'heldUntil')::numeric * 1000 < now_micros) LIMIT 1
      ) endpoint
      WHERE first_due_at < now_micros - by_ms * 1000 AND (NOT is_ordered
        OR (SELECT due_at FROM pending_deliveries WHERE endpoint_id = backlogs.endpoint_id ORDER BY id LIMIT 1) < now_micros);
    END`,
});
