import { routine } from '../routine.ts';
import { deleteEvents } from './delete-events.ts';

/**
 * Deletes the events between two ids that have no pending delivery, `batchSize` at a time, until none is left or `forMs`
 * has passed. Time bounds it and not a count, as one event can cost a thousand times what another does.
 */
export const pruneEvents = routine<
  [afterId: number, beforeId: number, batchSize: number, forMs: number],
  { last_id: number; is_done: boolean }
>('prune_events', {
  args: ['after_id bigint', 'before_id bigint', 'batch_size int', 'for_ms int'],
  returns: 'last_id bigint, is_done boolean',
  body: `
    DECLARE
      ends_at timestamptz := clock_timestamp() + for_ms * interval '1 ms';
      ids bigint[];
    BEGIN
      last_id := after_id;
      LOOP
        ids := ARRAY(SELECT id FROM events WHERE id > last_id AND id < before_id ORDER BY id LIMIT batch_size);
        PERFORM FROM ${deleteEvents.sqlName}(ids, true);
        last_id := coalesce(ids[cardinality(ids)], last_id);
        is_done := cardinality(ids) < batch_size;
        EXIT WHEN is_done OR clock_timestamp() > ends_at;
      END LOOP;
      RETURN NEXT;
    END`,
});
