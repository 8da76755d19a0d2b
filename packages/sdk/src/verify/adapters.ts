// The types here name only what is used, so that a consumer needs neither Express's types nor the DOM's.
import type { WebhookEvent } from '../events.ts';
import { VerificationError } from './verification-error.ts';
import { checkSecrets, type HeaderSource, type VerifyOptions, verifyWebhook } from './verify-webhook.ts';

/** An event's 1 MiB, with room to spare for its envelope. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;

interface FetchRequest {
  headers: HeaderSource;
  body: unknown;
  bodyUsed: boolean;
}

interface NodeRequest<Body> {
  headers: HeaderSource;
  readableEnded: boolean;
  iterator: (options: { destroyOnReturn: boolean }) => unknown;
  body: Body;
}

interface NodeResponse {
  writeHead: (status: number, headers: Record<string, string>) => { end: (body: string) => unknown };
}

/** Anyone can send a request, so its size is bounded before its signature is known. */
async function readBody(stream: unknown): Promise<Buffer> {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of (stream ?? []) as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > MAX_BODY_BYTES) {
      throw new VerificationError('body_too_large', 'The body is larger than any event.');
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads and verifies a Fetch `Request`, as Next.js, Hono and others give it. */
export async function verifyRequest<Extra = unknown>(
  request: FetchRequest,
  options: VerifyOptions,
): Promise<WebhookEvent<Extra>> {
  if (request.bodyUsed) {
    throw new VerificationError('body_already_parsed', 'The body was already read. Verify before json() or text().');
  }
  return verifyWebhook<Extra>(await readBody(request.body), request.headers, options);
}

/**
 * Express middleware that makes `request.body` the verified event. It answers a request that fails by itself, and
 * passes a mistake in the app's own set-up to `next`.
 */
export function webhookMiddleware<Extra = unknown>(options: VerifyOptions) {
  checkSecrets(options.secret);

  async function verify(request: NodeRequest<unknown> & { rawBody?: unknown }) {
    // express.raw() leaves the bytes in `body`. NestJS and Firebase keep them in `rawBody`.
    const body = request.readableEnded
      ? (request.rawBody ?? request.body)
      : await readBody(request.iterator({ destroyOnReturn: false }));
    request.body = verifyWebhook(body as Uint8Array, request.headers, options);
  }

  return (request: NodeRequest<WebhookEvent<Extra>>, response: NodeResponse, next: (error?: unknown) => void): void => {
    verify(request).then(
      () => next(),
      (error: unknown) => {
        if (!(error instanceof VerificationError) || error.status >= 500) return next(error);
        const reply = JSON.stringify({ error: error.message, code: error.code });
        // Part of the body may be unread, so the connection cannot carry another request.
        response.writeHead(error.status, { 'content-type': 'application/json', connection: 'close' }).end(reply);
      },
    );
  };
}
