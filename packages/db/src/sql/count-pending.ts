import { routine } from '../routine.ts';
import { MICROS_PER_HOUR } from './count-finished.ts';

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
