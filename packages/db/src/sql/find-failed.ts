import { routine } from '../routine.ts';

type Args = [
  firstEndpointId: number,
  lastEndpointId: number,
  afterId: number,
  fromId: number,
  toId: number,
  withCancelled: boolean,
  maxCount: number,
];

/** Failed deliveries in a window, endpoint by endpoint. The first endpoint's start past `afterId`. */
export const findFailed = routine<Args, { endpoint_id: number; id: number }>('find_failed', {
  // prettier-ignore
  args: [
    'first_endpoint_id bigint', 'last_endpoint_id bigint', 'after_id bigint', 'from_id bigint', 'to_id bigint',
    'with_cancelled boolean', 'max_count int',
  ],
  returns: 'endpoint_id bigint, id bigint',
  body: `
    BEGIN
      RETURN QUERY SELECT endpoint.id, failed.id FROM endpoints endpoint, LATERAL (
        SELECT id FROM finished_deliveries
        WHERE endpoint_id = endpoint.id AND status = 'failed' AND (with_cancelled OR NOT is_cancelled)
          AND id BETWEEN greatest(from_id, CASE WHEN endpoint.id = first_endpoint_id THEN after_id + 1 END) AND to_id
        ORDER BY id LIMIT max_count
      ) failed
      WHERE endpoint.id BETWEEN first_endpoint_id AND last_endpoint_id
      ORDER BY endpoint.id LIMIT max_count;
    END`,
});
