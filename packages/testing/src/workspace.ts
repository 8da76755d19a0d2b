import type { Accepted, CreatedEndpoint, DeliveryReply, EndpointReply, ErrorReply } from '@elido/core';
import { until } from './until.ts';

export interface HttpReply<Body = ErrorReply> {
  status: number;
  headers: Headers;
  text: string;
  json: Body;
}

/** A string or bytes are sent as they are, and anything else as JSON. */
export async function call<Body = ErrorReply>(
  method: string,
  url: string,
  token?: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<HttpReply<Body>> {
  const reply = await fetch(url, {
    method,
    body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    redirect: 'manual',
  });
  const text = await reply.text();
  const json = (reply.headers.get('content-type') === 'application/json' ? JSON.parse(text) : undefined) as Body;
  return { status: reply.status, headers: reply.headers, text, json };
}

/** The body of a reply that has to be a success. */
export async function succeeding<Body>(pending: Promise<HttpReply<Body>>): Promise<Body> {
  const { status, text, json } = await pending;
  if (status >= 300) throw new Error(`Expected a success, but got ${status}: ${text}`);
  return json;
}

/** Where a running product is, and its tokens. */
export interface Addresses {
  apiUrl: string;
  ingestUrl: string;
  adminToken: string;
  ingestToken: string;
}

export type Workspace = Awaited<ReturnType<typeof openWorkspace>>;
type HasId = Pick<EndpointReply, 'id'>;

/** A workspace as its users see it, with an admin's API key. */
export async function openWorkspace({ apiUrl, ingestUrl, adminToken, ingestToken }: Addresses, id: number) {
  const caller =
    (base: string, token: string | undefined) =>
    <Body = ErrorReply>(method: string, path = '', body?: unknown, headers?: Record<string, string>) =>
      call<Body>(method, base + path, token, body, headers);
  const admin = caller(`${apiUrl}/v1/admin/workspaces/${id}`, adminToken);
  const as = (token: string | undefined) => caller(`${apiUrl}/v1/workspaces/${id}/webhooks`, token);
  const keyFor = async (role: string, permissions?: string[]) =>
    (await succeeding(admin<{ key: string }>('POST', '/api-keys', { role, permissions }))).key;
  const key = await keyFor('admin');
  const api = as(key);
  const ingest = <Body = ErrorReply>(body: unknown, path = '', headers?: Record<string, string>) =>
    call<Body>('POST', `${ingestUrl}/v1/events${path}`, ingestToken, body, headers);
  const event = (data: unknown = { id: 1 }, type = 'link.created') => ({ type, workspace_id: id, data });
  const log = (endpoint: HasId, query = '') =>
    succeeding(api<DeliveryReply[]>('GET', `/${endpoint.id}/deliveries${query}`));

  return {
    id,
    key,
    admin,
    as,
    keyFor,
    api,
    ingest,
    event,
    log,
    async create(url: string | undefined, more?: object) {
      const { endpoint, secret = '' } = await succeeding(api<CreatedEndpoint>('POST', '', { url, ...more }));
      return { ...endpoint, secret };
    },
    read: (endpoint: HasId) => succeeding(api<EndpointReply>('GET', `/${endpoint.id}`)),
    update: (endpoint: HasId, changes: object) => succeeding(api<EndpointReply>('PATCH', `/${endpoint.id}`, changes)),
    publish: (data?: unknown, type?: string) => succeeding(ingest<Accepted>(event(data, type))),

    /** Publishes `count` events whose data is `{n}`, counting from `first`. */
    async publishMany(count: number, first = 0) {
      for (let done = 0; done < count; done += 1000) {
        const events = Array.from({ length: Math.min(1000, count - done) }, (_, index) =>
          event({ n: first + done + index }),
        );
        await succeeding(ingest({ events }, '/batch'));
      }
    },

    /** Waits until the endpoint's newest delivery has these values. */
    newest: (endpoint: HasId, values: Partial<DeliveryReply>) =>
      until(`a delivery with ${JSON.stringify(values)}`, async () => {
        const [delivery] = await log(endpoint, '?limit=1');
        return (
          Object.entries(values).every(([name, value]) => delivery?.[name as keyof DeliveryReply] === value) && delivery
        );
      }),
  };
}
