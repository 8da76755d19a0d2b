import type { EndpointKind } from '@elido/core';
import { routine } from '../routine.ts';

export interface RecipientRow {
  workspace_id: number;
  id: number;
  kind: EndpointKind;
  events: string[];
  filter: string | null;
}

/** The active endpoints of these workspaces, as one value, which is quicker to read than rows are. */
export const findRecipients = routine<[workspaceIds: number[]], { recipients: RecipientRow[] }>('find_recipients', {
  args: ['workspace_ids bigint[]'],
  returns: 'recipients json',
  body: `
    BEGIN
      RETURN QUERY SELECT coalesce(json_agg(recipient), '[]') FROM (
        SELECT workspace_id, id, kind, events, filter FROM endpoints WHERE workspace_id = ANY (workspace_ids) AND is_active
      ) recipient;
    END`,
});
