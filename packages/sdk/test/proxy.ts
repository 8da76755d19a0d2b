import type { Answer, Received } from '@elido/testing';

/** A status to answer with in the service's place, `lose` to pass the request on and drop its reply, or nothing. */
export type Meddle = (request: Received) => number | 'lose' | undefined | Promise<number | 'lose' | undefined>;

/** Makes a receiver a proxy in front of `target`. */
export const proxyTo =
  (target: string, meddle: Meddle = () => undefined): Answer =>
  async (request, response) => {
    const fault = await meddle(request);
    if (typeof fault === 'number') return fault;
    const { authorization = '', 'idempotency-key': key } = request.headers;
    const reply = await fetch(target + request.url, {
      method: response.req.method,
      headers: { authorization, ...(key && { 'idempotency-key': key }) },
      body: request.body || undefined,
    });
    const text = await reply.text();
    return fault === 'lose' ? response.destroy() : response.writeHead(reply.status).end(text);
  };
