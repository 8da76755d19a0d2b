import { NOW_MICROS, routine } from '../routine.ts';
import { countFinished } from './count-finished.ts';

/** Makes finished deliveries pending again, with a full budget of attempts. Returns how many, by endpoint. */
export const reopenDeliveries = routine<[keysJson: string], { endpoint_id: number; reopened: number }>(
  'reopen_deliveries',
  {
    args: ['keys jsonb'],
    returns: 'endpoint_id bigint, reopened bigint',
    body: `
    DECLARE now_micros bigint := ${NOW_MICROS};
    BEGIN
      RETURN QUERY WITH taken AS (
        DELETE FROM finished_deliveries WHERE ctid = ANY (ARRAY(
          SELECT finished.ctid FROM jsonb_to_recordset(keys) AS asked (endpoint_id bigint, id bigint),
          LATERAL (SELECT ctid, event_id FROM finished_deliveries WHERE endpoint_id = asked.endpoint_id AND id = asked.id LIMIT 1) finished,
          -- The lock keeps retention from deleting the event meanwhile.
          LATERAL (SELECT FROM events WHERE id = finished.event_id LIMIT 1 FOR KEY SHARE) event
        )) RETURNING *
      ), waiting AS (
        INSERT INTO pending_deliveries (endpoint_id, id, event_id, event_type, due_at, attempt_count)
        SELECT endpoint_id, id, event_id, event_type, now_micros, 0 FROM taken
      ), counted AS (${countFinished('taken', '-')})
      SELECT endpoint_id, count(*) FROM taken GROUP BY endpoint_id;
    END`,
  },
);
