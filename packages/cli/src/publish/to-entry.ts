const utf8 = new TextDecoder('utf-8', { fatal: true });

interface Fields {
  workspace_id?: unknown;
  idempotency_key?: unknown;
}

/** An event's text with a key added unless it has one, or what is wrong with it. Ingest checks the rest. */
export function toEntry(bytes: Buffer, key: string): { json: string; workspace: number } | { problem: string } {
  let text;
  let event;
  try {
    text = utf8.decode(bytes);
    event = JSON.parse(text) as Fields | null;
  } catch (error) {
    // The parser's own message quotes the text, which may hold a credential.
    const position = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    return { problem: text === undefined ? 'This is not UTF-8 text.' : `This is not valid JSON${position}.` };
  }
  if (typeof event !== 'object' || event === null || Array.isArray(event)) {
    return { problem: 'An event must be a JSON object.' };
  }
  const { workspace_id: workspace, idempotency_key: ownKey = null } = event;
  if (workspace === undefined) return { problem: 'workspace_id: This is required.' };

  // It goes last, where it wins over a null one.
  const json = ownKey === null ? `${text.slice(0, -1)},"idempotency_key":"${key}"}` : text;
  return { json, workspace: typeof workspace === 'number' ? workspace : 0 };
}
