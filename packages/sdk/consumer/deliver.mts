// Run by .ci/package against the installed package: publishes an event, and verifies its delivery.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createClient, VerificationError } from 'elido-webhooks';
import { createPublisher } from 'elido-webhooks/sdk';
import { verifyWebhook } from 'elido-webhooks/verify';

const { env } = process;
const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const arriving = once(server, 'request') as Promise<[IncomingMessage, ServerResponse]>;

const client = createClient({ url: env.ELIDO_API_URL, apiKey: env.ELIDO_API_KEY, workspaceId: 1 });
const { secret } = await client.webhooks.create({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
const publisher = createPublisher({ url: env.ELIDO_INGEST_URL, token: env.ELIDO_INGEST_TOKEN });
const { id } = await publisher.publishAndWait({ type: 'link.created', workspace_id: 1, data: { slug: 'hello' } });

const [request, response] = await arriving;
const body = await buffer(request);
response.writeHead(204, { connection: 'close' }).end();
server.close();

const event = verifyWebhook(body, request.headers, { secret });
assert(event.type === 'link.created');
assert.deepEqual([event.id, event.data.slug], [id, 'hello']);
assert.throws(() => verifyWebhook(body, request.headers, { secret: 'whsec_another' }), VerificationError);
