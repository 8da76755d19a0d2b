import { NOW_MICROS, routine } from '../routine.ts';
import { takeIds } from './allocate-ids.ts';

/** Gives an endpoint a delivery of each of these events, unless it has one. */
export const addDeliveries = routine<[endpointId: number, eventIds: number[]], { added: number }>('add_deliveries', {
  args: ['to_endpoint bigint', 'event_ids bigint[]'],
  returns: 'added bigint',
  body: `
    DECLARE
      now_micros bigint := ${NOW_MICROS};
      first_id bigint;
    BEGIN
      ${takeIds('cardinality(event_ids) + 1')};
      RETURN QUERY WITH claimed AS (
        UPDATE events
        SET endpoint_ids = endpoint_ids || to_endpoint, delivery_ids = delivery_ids || (first_id - 1 + array_position(event_ids, id))
        WHERE id = ANY (event_ids) AND to_endpoint <> ALL (endpoint_ids)
        RETURNING id, type, delivery_ids[cardinality(delivery_ids)] AS delivery_id
      ), waiting AS (
        INSERT INTO pending_deliveries (endpoint_id, id, event_id, event_type, due_at, attempt_count)
        SELECT to_endpoint, delivery_id, id, type, now_micros, 0 FROM claimed
      )
      SELECT count(*) FROM claimed;
    END`,
});
