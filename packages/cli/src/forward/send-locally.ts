import http from 'node:http';
import https from 'node:https';
import { LOGGED_REPLY_BYTES, TIME_LIMIT_MS, TIMED_OUT } from '@elido/core';
import type { ForwardedRequest, ForwardResult } from '@elido/sdk';

const describe = ({ code, message }: NodeJS.ErrnoException, { host }: URL) =>
  code === 'ECONNREFUSED' ? `The connection was refused. Is a server running on ${host}?` : message || code;

/** Makes one attempt, within a dispatcher's limits. The receiver's failure is a result. */
export function sendLocally(to: URL, pulled: ForwardedRequest, signal: AbortSignal): Promise<ForwardResult> {
  return new Promise((resolve) => {
    const start = performance.now();
    const chunks: Buffer[] = [];
    let reply: http.IncomingMessage | undefined;
    // No connection is kept: a server in development restarts all the time.
    const options = { method: 'POST', headers: pulled.headers, agent: false, signal };
    const request = (to.protocol === 'https:' ? https : http).request(to, options);
    const timer = setTimeout(finish, TIME_LIMIT_MS, TIMED_OUT);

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
