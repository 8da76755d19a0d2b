import { routine } from '../routine.ts';
import { countFinished } from './count-finished.ts';

/** Marks an endpoint's oldest pending deliveries, up to `toId`, as failed by cancellation. */
export const cancelPending = routine<
  [endpointId: number, toId: number, maxCount: number],
  { cancelled: number; last_id: number | null }
>('cancel_pending', {
  args: ['of_endpoint bigint', 'to_id bigint', 'max_count int'],
  returns: 'cancelled bigint, last_id bigint',
  body: `
    BEGIN
      -- A running turn drops what it has prefetched when the version changes.
      UPDATE endpoints SET version = version + 1 WHERE id = of_endpoint;
      RETURN QUERY WITH taken AS (
        DELETE FROM pending_deliveries WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM pending_deliveries WHERE endpoint_id = of_endpoint AND id <= to_id
          ORDER BY id LIMIT max_count
        )) RETURNING *
      ), finished AS (
        INSERT INTO finished_deliveries (endpoint_id, id, event_id, event_type, status, attempt_count, last_attempt_at, completed_at, is_cancelled)
        SELECT endpoint_id, id, event_id, event_type, 'failed', attempt_count, last_attempt_at, now(), true FROM taken
        RETURNING endpoint_id, id, status, latency_ms
      ), counted AS (${countFinished('finished', '+')})
      SELECT count(*), max(id) FROM taken;
    END`,
});
