import { routine } from '../routine.ts';

const first = (column: string) =>
  `(SELECT ${column} FROM pending_deliveries WHERE endpoint_id = net.endpoint_id AND ${column} IS NOT NULL ORDER BY ${column} LIMIT 1)`;

/** Moves the oldest `maxCount` changes of the queue into the backlogs. An endpoint that keeps up never gets a row there. */
export const foldBacklogs = routine<[maxCount: number], { folded: number }>('fold_backlogs', {
  args: ['max_count int'],
  returns: 'folded bigint',
  body: `
    BEGIN
      PERFORM pg_advisory_xact_lock(1, 3);
      RETURN QUERY WITH taken AS (
        DELETE FROM backlog_changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM backlog_changes ORDER BY id LIMIT max_count))
        RETURNING change, endpoint_ids
      ), net AS (
        SELECT endpoint_id, sum(change) AS change FROM taken, unnest(endpoint_ids) AS endpoint_id GROUP BY endpoint_id
      ), updated AS (
        INSERT INTO backlogs AS backlog (endpoint_id, pending, oldest_id, first_due_at)
        SELECT endpoint_id, change, ${first('id')}, ${first('due_at')} FROM net
        WHERE change <> 0 OR EXISTS (SELECT FROM backlogs WHERE endpoint_id = net.endpoint_id OFFSET 0)
        ON CONFLICT (endpoint_id) DO UPDATE
        SET pending = backlog.pending + excluded.pending, oldest_id = excluded.oldest_id, first_due_at = excluded.first_due_at
      )
      SELECT count(*) FROM taken;
      DELETE FROM backlogs WHERE pending = 0;
    END`,
});
