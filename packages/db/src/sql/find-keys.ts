import { routine } from '../routine.ts';

interface KeyRow {
  workspace_id: number;
  key: string;
  fingerprint: string;
  event_id: number;
  deliveries: number;
}

/** Those of these idempotency keys that have been used. */
export const findKeys = routine<[keysJson: string], KeyRow>('find_keys', {
  args: ['keys jsonb'],
  returns: 'workspace_id bigint, key text, fingerprint text, event_id bigint, deliveries int',
  body: `
    BEGIN
      RETURN QUERY SELECT asked.workspace_id, asked.key, encode(used.fingerprint, 'hex'), used.event_id, used.deliveries
      FROM jsonb_to_recordset(keys) AS asked (workspace_id bigint, key text),
      LATERAL (
        SELECT * FROM idempotency_keys WHERE workspace_id = asked.workspace_id AND key = decode(asked.key, 'hex') LIMIT 1
      ) used;
    END`,
});
