import { link, titleOf } from '../load/link.ts';

const TITLE = titleOf(80);

export const linkEvent = (workspaceId: number, seq: number) => ({
  type: 'link.created' as const,
  workspace_id: workspaceId,
  data: link(seq, TITLE),
});

/** What a client script is asked to do. */
export function importJob() {
  const { ELIDO_INGEST_URL: url = '', ELIDO_INGEST_TOKEN: token = '' } = process.env;
  const [workspaceId = 0, events = 0] = process.argv.slice(2).map(Number);
  return { url, token, workspaceId, events, ordered: !process.argv.includes('--unordered') };
}
