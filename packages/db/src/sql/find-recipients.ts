import type { EndpointKind } from '@elido/core';
import { routine } from '../routine.ts';

export interface RecipientRow {
  id: number;
  kind: EndpointKind;
  events: string[];
  filter: string | null;
}

/** A query for the active endpoints of `workspace_ids`, each with a 64-bit hash of all that decides which events it gets. */
export const RECIPIENTS = `
  SELECT workspace_id, id, kind, events, filter, hashtextextended(ROW(workspace_id, id, kind, events, filter)::text, 0) AS stamp
  FROM endpoints WHERE workspace_id = ANY (workspace_ids) AND is_active`;

/** The active endpoints of these workspaces, as one value, which is quicker to read than rows are. */
export const findRecipients = routine<
  [workspaceIds: number[]],
  { recipients: (RecipientRow & { workspace_id: number; stamp: string })[] }
>('find_recipients', {
  args: ['workspace_ids bigint[]'],
  returns: 'recipients json',
  body: `
    BEGIN
      RETURN QUERY SELECT coalesce(json_agg(recipient), '[]')
      FROM (SELECT workspace_id, id, kind, events, filter, stamp::text FROM (${RECIPIENTS}) found) recipient;
    END`,
});
