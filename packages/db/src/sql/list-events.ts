import { routine } from '../routine.ts';

export interface ListedEvent {
  id: number;
  type: string;
  bytes: number;
  /** Whether it is a real event, of which the given endpoint has no delivery. */
  is_missed: boolean;
}

/** A page of a workspace's events, oldest first. */
export const listEvents = routine<
  [workspaceId: number, endpointId: number, afterId: number, toId: number, maxCount: number],
  ListedEvent
>('list_events', {
  args: ['of_workspace bigint', 'for_endpoint bigint', 'after_id bigint', 'to_id bigint', 'max_count int'],
  returns: 'id bigint, type text, bytes int, is_missed boolean',
  body: `
    BEGIN
      RETURN QUERY SELECT id, type, octet_length(body), NOT is_test AND for_endpoint <> ALL (endpoint_ids) FROM events
      -- As a range over both columns, this can only be read from the workspace's index.
      WHERE (workspace_id, id) > (of_workspace, after_id) AND (workspace_id, id) <= (of_workspace, to_id)
        AND workspace_id <= of_workspace
      ORDER BY workspace_id, id LIMIT max_count;
    END`,
});
