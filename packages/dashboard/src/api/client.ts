import type { ErrorReply } from '@elido/core';
import { isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';

const TIME_LIMIT_MS = 30_000;

/** A refusal by the API or, with status 0, a request that got no reply. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors: ErrorReply['errors'] = {},
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

/** Whether the same request may well work a moment later. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

async function send(path: string, options: RequestInit = {}): Promise<string> {
  const { reply, text } = await fetch(path, { ...options, signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    .then(async (answer) => ({ reply: answer, text: await answer.text() }))
    .catch(() => {
      throw new ApiError(0, 'Elido could not be reached. Check your connection, and try again.');
    });
  if (reply.ok) return text;

  // A proxy's error page is not the API's JSON.
  const isOurs = reply.headers.get('content-type')?.startsWith('application/json');
  const { error, errors } = (isOurs ? JSON.parse(text) : {}) as Partial<ErrorReply>;
  throw new ApiError(reply.status, error ?? `Elido answered HTTP ${reply.status}. Try again in a moment.`, errors);
}

/** An endpoint's filter may hold a number that a double would change. */
export const exactNumber = (digits: string): number | LosslessNumber =>
  isSafeNumber(digits) ? Number(digits) : new LosslessNumber(digits);

const parseReply = (text: string): unknown => (text ? parse(text, null, exactNumber) : null);

export const readText = (path: string): Promise<string> => send(path);

export const read = async <Reply>(path: string): Promise<Reply> => parseReply(await send(path)) as Reply;

/** The last change, if its outcome is unknown. Asked for again, it keeps its key, so no secret is rotated twice. */
let unanswered: { request: string; key: string } | undefined;

export async function change<Reply>(method: 'POST' | 'PATCH' | 'DELETE', path: string, input?: object): Promise<Reply> {
  const body = stringify(input);
  const request = JSON.stringify([method, path, body]);
  const key = unanswered?.request === request ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join('-');
  unanswered = undefined;
  try {
    const headers = { 'content-type': 'application/json', 'idempotency-key': key };
    return parseReply(await send(path, { method, body, headers })) as Reply;
  } catch (error) {
    if (isTransient(error)) unanswered = { request, key };
    throw error;
  }
}
