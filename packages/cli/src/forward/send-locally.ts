import http from 'node:http';
import https from 'node:https';
import type { ForwardedRequest, ForwardResult } from '@elido/sdk';

// A dispatcher's limits, so that a receiver that passes here passes there.
const TIME_LIMIT_MS = 10_000;
const LOGGED_REPLY_BYTES = 4096;

const describe = ({ code, message }: NodeJS.ErrnoException, { host }: URL) =>
  code === 'ECONNREFUSED' ? `The connection was refused. Is a server running on ${host}?` : message || code;

/** Makes one attempt. The receiver's failure is a result. */
export function sendLocally(to: URL, pulled: ForwardedRequest, signal: AbortSignal): Promise<ForwardResult> {
  return new Promise((resolve) => {
    const start = performance.now();
    const chunks: Buffer[] = [];
    let reply: http.IncomingMessage | undefined;
    // No connection is kept: a server in development restarts all the time.
    const options = { method: 'POST', headers: pulled.headers, agent: false, signal };
    const request = (to.protocol === 'https:' ? https : http).request(to, options);
    const timer = setTimeout(finish, TIME_LIMIT_MS, `Timed out: no reply within ${TIME_LIMIT_MS / 1000} s.`);

    function finish(error?: string) {
      clearTimeout(timer);
      const status = reply?.statusCode ?? 0;
      const isAnswered = status >= 100;
      resolve({
        delivery_id: pulled.delivery_id,
        due_at: pulled.due_at,
        // The clock may have run on while a laptop slept.
        latency_ms: Math.min(Math.round(performance.now() - start), TIME_LIMIT_MS),
        http_status: isAnswered ? status : null,
        retry_after: reply?.headers['retry-after']?.slice(0, 100),
        error: isAnswered ? null : (error ?? 'The reply was not valid HTTP.').slice(0, 1000),
        response_body: isAnswered ? Buffer.concat(chunks).toString('utf8', 0, LOGGED_REPLY_BYTES) : null,
      });
      request.destroy();
    }

    request.on('error', (error) => finish(describe(error, to)));
    request.on('response', (response) => {
      let bytes = 0;
      reply = response;
      response.on('close', finish).on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if ((bytes += chunk.length) >= LOGGED_REPLY_BYTES) finish();
      });
    });
    request.end(pulled.body);
  });
}
