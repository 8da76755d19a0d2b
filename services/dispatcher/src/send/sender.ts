import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Exchange, OutboundRequest } from '@elido/channels';
import { LOGGED_REPLY_BYTES, nextRound, TIME_LIMIT_MS, TIMED_OUT } from '@elido/core';
import type { Request, RequestError } from 'got';
import type { Connection, Connections } from './connections.ts';
import { describeFailure } from './describe-failure.ts';
import { type Route, routeTo } from './route.ts';

/** A timer that is this late means that the process was frozen, and the receiver may not have had its time. */
const STALL_MS = 2000;
const STALLED = { code: 'STALLED', message: 'The dispatcher stalled.' };

/** The dispatcher's own troubles, which are no failure of the receiver's. */
const OUR_FAULTS = new Set([STALLED.code, 'EMFILE', 'ENFILE', 'ENOBUFS', 'ENOMEM']);

interface Result {
  status?: number;
  headers: IncomingHttpHeaders;
  chunks: Buffer[];
  failure?: { code?: string; message: string };
  wasReused?: boolean;
}

/** The status at the start of a reply that Node's parser did not finish, past any 1xx replies. */
function statusIn(firstBytes: Buffer | undefined): number | undefined {
  const heads = firstBytes?.toString('latin1', 0, 4096).split(/\n\r?\n/) ?? [];
  const statuses = heads.map((head) => Number(/^HTTP\/1\.\d (\d{3})\b/.exec(head.trimStart())?.[1]));
  return statuses.find((status) => !(status < 200)) || undefined;
}

/** One request on one connection. It ends at the reply's end, at 4 KiB of it, at an error, or at the deadline. */
function follow(stream: Request, timeLimitMs: number): Promise<Result> {
  return new Promise((resolve) => {
    const result: Result = { headers: {}, chunks: [] };
    let bytes = 0;

    function abort(failure?: Result['failure']) {
      clearTimeout(timer);
      if (failure) {
        const connection: Connection | undefined = stream.socket;
        // The status decides, even if the headers after it are broken, too large or never end.
        result.status ??= statusIn(connection?.replyStart);
        Object.assign(result, { failure, wasReused: stream.reusedSocket && !connection?.replyStart });
      }
      resolve(result);
      stream.destroy();
    }
    const deadline = performance.now() + timeLimitMs;
    const timer = setTimeout(() => {
      const failure = performance.now() - deadline > STALL_MS ? STALLED : { message: TIMED_OUT };
      // A reply that came in time may still be waiting to be read.
      setImmediate(abort, failure);
    }, timeLimitMs);

    stream.on('response', (response: IncomingMessage) => {
      result.status = response.statusCode;
      result.headers = response.headers;
    });
    stream.on('data', (chunk: Buffer) => {
      result.chunks.push(chunk);
      if ((bytes += chunk.length) >= LOGGED_REPLY_BYTES) abort();
    });
    stream.on('error', (error: RequestError) => abort(error));
    stream.on('end', () => {
      resolve(result);
      // The connection is free once the request is written too, which TLS can report after the reply has come.
      if (stream.writableFinished) clearTimeout(timer);
      else stream.once('finish', () => clearTimeout(timer));
    });
  });
}

async function exchange(
  route: Route,
  { pooled, fresh }: Connections,
  request: OutboundRequest,
  startedAt: Date,
): Promise<Exchange> {
  const start = performance.now();
  let result = await follow(route(request, pooled), TIME_LIMIT_MS);
  // The receiver closed an idle connection just as it was reused.
  if (result.wasReused && ['ECONNRESET', 'EPIPE'].includes(result.failure?.code ?? '')) {
    result = await follow(route(request, fresh), TIME_LIMIT_MS - (performance.now() - start));
  }
  const latencyMs = Math.round(performance.now() - start);
  await nextRound();

  const { status, headers, chunks, failure = { message: 'The reply had no status.' } } = result;
  if (status !== undefined) {
    const body = Buffer.concat(chunks).toString('utf8', 0, LOGGED_REPLY_BYTES);
    return { startedAt, latencyMs, reply: { status, headers, body } };
  }
  if (OUR_FAULTS.has(failure.code ?? ''))
    throw new Error(`A request failed through a fault of our own (${failure.code ?? ''}).`);
  return { startedAt, latencyMs, error: describeFailure(failure) };
}

/**
 * A receiver's failure is a result. It throws at once for a URL that cannot be called, and rejects only for a failure
 * of our own, which spends no attempt.
 */
export const send = (connections: Connections, request: OutboundRequest, startedAt: Date): Promise<Exchange> =>
  exchange(routeTo(request.url), connections, request, startedAt);
