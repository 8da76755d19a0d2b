import { routine } from '../routine.ts';

interface BacklogRow {
  endpoint_id: number;
  workspace_id: number;
  is_active: boolean;
  pending: number;
  oldest_id: number;
}

const top = (condition: string, order: string) => `(
  SELECT endpoint_id, workspace_id, is_active, pending, oldest_id
  FROM backlogs, LATERAL (SELECT workspace_id, is_active FROM endpoints WHERE id = endpoint_id LIMIT 1) endpoint
  WHERE ${condition} ORDER BY ${order} LIMIT max_count)`;

/** The `maxCount` largest backlogs and the `maxCount` oldest, largest first. */
export const findBacklogs = routine<[maxCount: number], BacklogRow>('find_backlogs', {
  args: ['max_count int'],
  returns: 'endpoint_id bigint, workspace_id bigint, is_active boolean, pending bigint, oldest_id bigint',
  body: `
    BEGIN
      RETURN QUERY ${top('pending > 0 AND oldest_id > 0', 'pending DESC, oldest_id')}
      UNION ${top('oldest_id > 0', 'oldest_id')}
      ORDER BY pending DESC, oldest_id;
    END`,
});
