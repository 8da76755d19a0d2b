import type { HttpReply } from './workspace.ts';

/** A reply on one line, such as `422 invalid: url: This is required.`, so that one pattern checks all of it. */
export async function refusal(pending: HttpReply | Promise<HttpReply>): Promise<string> {
  const { status, text, json } = await pending;
  return status < 400 ? `${status} ${text}` : `${status} ${json.code}: ${json.error}`;
}
