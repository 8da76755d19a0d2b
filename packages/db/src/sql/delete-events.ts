import { routine } from '../routine.ts';

/** Deletes events with their finished deliveries, attempts and keys. `sparePending` spares those with a pending delivery. */
export const deleteEvents = routine<[eventIds: number[], sparePending: boolean], never>('delete_events', {
  args: ['event_ids bigint[]', 'spare_pending boolean'],
  returns: 'nothing boolean',
  body: `
    BEGIN
      IF spare_pending THEN
        -- First without locks, as locking writes to a row, and a paused backlog is looked at on every pass.
        FOR is_locking IN 0..1 LOOP
          IF is_locking = 1 THEN
            PERFORM FROM events WHERE id = ANY (event_ids) FOR UPDATE;
          END IF;
          event_ids := ARRAY(SELECT id FROM events WHERE id = ANY (event_ids) AND NOT EXISTS (
            SELECT FROM unnest(endpoint_ids, delivery_ids) AS own (endpoint_id, id),
            LATERAL (SELECT FROM pending_deliveries WHERE endpoint_id = own.endpoint_id AND id = own.id LIMIT 1) pending
          ));
        END LOOP;
      END IF;

      WITH gone AS (
        DELETE FROM events WHERE id = ANY (event_ids) RETURNING workspace_id, endpoint_ids, delivery_ids, idempotency_key
      ), own AS (
        SELECT own.* FROM gone, unnest(endpoint_ids, delivery_ids) AS own (endpoint_id, id)
      ), log AS (
        DELETE FROM finished_deliveries WHERE ctid = ANY (ARRAY(
          SELECT finished.ctid FROM own,
          LATERAL (SELECT ctid FROM finished_deliveries WHERE endpoint_id = own.endpoint_id AND id = own.id LIMIT 1) finished
        ))
      ), keys AS (
        DELETE FROM idempotency_keys WHERE ctid = ANY (ARRAY(
          SELECT used.ctid FROM gone,
          LATERAL (SELECT ctid FROM idempotency_keys WHERE workspace_id = gone.workspace_id AND key = gone.idempotency_key LIMIT 1) used
        ))
      )
      DELETE FROM attempts WHERE delivery_id = ANY (ARRAY(SELECT id FROM own));
    END`,
});
