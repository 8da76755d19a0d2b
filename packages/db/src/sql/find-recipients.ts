import type { EndpointKind } from '@elido/core';
import { routine } from '../routine.ts';

export interface RecipientRow {
  workspace_id: number;
  id: number;
  kind: EndpointKind;
  events: string[];
  filter: string | null;
}

/** The active endpoints of these workspaces. */
export const findRecipients = routine<[workspaceIds: number[]], RecipientRow>('find_recipients', {
  args: ['workspace_ids bigint[]'],
  returns: 'workspace_id bigint, id bigint, kind text, events text[], filter text',
  body: `
    BEGIN
      RETURN QUERY SELECT workspace_id, id, kind, events, filter
      FROM endpoints WHERE workspace_id = ANY (workspace_ids) AND is_active;
    END`,
});
