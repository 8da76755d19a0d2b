import { link, titleOf } from '../load/link.ts';

/**
 * The statements that fill each table from a plan, so that the tables agree and can be filled side by side.
 *
 * A plan is a query with a row for each event: `n`, `id`, `workspace_id`, `type`, `status`, and `fanout` endpoints from
 * `first_endpoint` on. As in the product, an event's deliveries take the ids right after its own.
 */
export function fillStatements(plan: string) {
  const data = JSON.stringify(link(0, titleOf(80))).replace('"seq":0,', '');
  const timeOf = (micros: string) => `to_timestamp((${micros}) / 1e6::float8) AT TIME ZONE 'UTC'`;
  const key = 'sha256(int8send(id))';
  const deliveries = `(
    SELECT first_endpoint + place - 1 AS endpoint_id, id + place AS id, id AS event_id, type, status,
      CASE status WHEN 'failed' THEN 3 ELSE 1 END AS attempts, 20 + n % 180 AS latency_ms
    FROM (${plan}) plan, (VALUES (1), (2), (3), (4), (5)) places (place) WHERE place <= fanout
  ) delivery`;
  const attemptAt = (number: string) => timeOf(`event_id + ${number} * 1000000`);

  return {
    events: `
      INSERT INTO events (id, workspace_id, is_test, type, endpoint_ids, delivery_ids, idempotency_key, body)
      SELECT id, workspace_id, false, type,
        (ARRAY[first_endpoint, first_endpoint + 1, first_endpoint + 2, first_endpoint + 3, first_endpoint + 4])[:fanout],
        (ARRAY[id + 1, id + 2, id + 3, id + 4, id + 5])[:fanout], ${key},
        concat('{"type":"', type, '","workspace_id":', workspace_id, ',"timestamp":"',
          to_char(${timeOf('id')}, 'YYYY-MM-DD"T"HH24:MI:SS"Z"'), '","data":${data},"id":"evt_', id, '"}')
      FROM (${plan}) plan`,
    finished_deliveries: `
      INSERT INTO finished_deliveries (endpoint_id, id, event_id, event_type, status, attempt_count, max_attempts,
        latency_ms, last_attempt_at, completed_at, is_cancelled)
      SELECT endpoint_id, id, event_id, type, status, attempts, 3, latency_ms, ${attemptAt('attempts')},
        ${attemptAt('attempts')}, false
      FROM ${deliveries} WHERE status <> 'pending'`,
    attempts: `
      INSERT INTO attempts (delivery_id, started_at, http_status, latency_ms, error, response_body)
      SELECT id, ${attemptAt('number')}, CASE status WHEN 'failed' THEN 500 ELSE 200 END, latency_ms,
        CASE status WHEN 'failed' THEN 'The receiver answered 500.' END, 'ok'
      FROM ${deliveries}, (VALUES (1), (2), (3)) numbers (number) WHERE status <> 'pending' AND number <= attempts`,
    idempotency_keys: `
      INSERT INTO idempotency_keys (workspace_id, key, fingerprint, event_id, deliveries)
      SELECT workspace_id, ${key}, ${key}, id, fanout FROM (${plan}) plan`,
    pending_deliveries: `
      INSERT INTO pending_deliveries (endpoint_id, id, event_id, event_type, due_at, attempt_count)
      SELECT endpoint_id, id, event_id, type, event_id, 0 FROM ${deliveries} WHERE status = 'pending'`,
    delivery_counts: `
      INSERT INTO delivery_counts (endpoint_id, hour, delivered, failed, timed, latency_sum_ms)
      SELECT endpoint_id, id / 3600000000, count(*) FILTER (WHERE status = 'delivered'),
        count(*) FILTER (WHERE status = 'failed'), count(*), sum(latency_ms)
      FROM ${deliveries} WHERE status <> 'pending' GROUP BY 1, 2`,
  };
}
