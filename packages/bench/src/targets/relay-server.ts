// The ceiling for Node: take an event, sign it and pass it on, with no framework, store, queue or log.
import { createHmac } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import type { TenantEvent } from './target.ts';

type Order = { tenant: number; urls: string[] } | { events: TenantEvent[] };

const pool = { keepAlive: true, maxSockets: 1600, maxFreeSockets: 1600 };
const [plain, secure] = [new http.Agent(pool), new https.Agent(pool)];
const urlsOf = new Map<number, URL[]>();

function send(url: URL, body: string): Promise<unknown> {
  const signature = createHmac('sha256', 'relay').update(`${Date.now()}.`).update(body).digest('hex');
  const options = { method: 'POST', agent: url.protocol === 'https:' ? secure : plain, headers: { signature } };
  return new Promise((resolve) => {
    const request = http.request(url, options, (reply) => reply.on('end', resolve).resume());
    request.on('error', resolve).end(body);
  });
}

function relay(event: TenantEvent): Promise<unknown>[] {
  const body = JSON.stringify(event);
  return (urlsOf.get(event.tenant) ?? []).map((url) => send(url, body));
}

const server = http.createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  if (request.method === 'GET') return void response.end();
  let text = '';
  request.on('data', (chunk: Buffer) => (text += chunk.toString()));
  request.on('end', () => {
    const order = JSON.parse(text) as Order;
    if ('urls' in order)
      urlsOf.set(
        order.tenant,
        order.urls.map((url) => new URL(url)),
      );
    response.statusCode = 202;
    void Promise.all('events' in order ? order.events.flatMap(relay) : []).then(() => response.end());
  });
});
server.listen(Number(process.argv[2]), '127.0.0.1');
