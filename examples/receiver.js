// Verifies and prints each event. Run it with: WEBHOOK_SECRET=whsec_... node examples/receiver.js
import { createHmac, timingSafeEqual } from 'node:crypto';
import express from 'express';

const TOLERANCE_SECONDS = 300;
const secret = process.env.WEBHOOK_SECRET?.trim() ?? '';
const port = Number(process.env.PORT ?? 3000);
if (!secret.startsWith('whsec_'))
  throw new Error("Set WEBHOOK_SECRET to the endpoint's whole secret, whsec_ included.");

/** @type {(request: express.Request, body: Buffer) => boolean} */
function isAuthentic(request, body) {
  const timestamp = request.get('X-Webhook-Timestamp') ?? '';
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS;
  const expected = Buffer.from(`v1=${createHmac('sha256', secret).update(`${timestamp}.`).update(body).digest('hex')}`);
  // After a rotation, the second header is signed with the previous secret.
  const given = ['X-Elido-Signature', 'X-Elido-Signature-Previous'].map((name) => Buffer.from(request.get(name) ?? ''));
  return isFresh && given.some((one) => one.length === expected.length && timingSafeEqual(one, expected));
}

const app = express();

// The signature covers the bytes as they were sent, so no JSON parser may read them first.
app.post('/webhooks', express.raw({ type: 'application/json', limit: '2mb' }), (request, response) => {
  if (!Buffer.isBuffer(request.body) || !isAuthentic(request, request.body)) {
    console.error('Refused a request: its signature is wrong or too old.');
    return response.sendStatus(401);
  }
  console.log(`Verified ${request.get('X-Webhook-Event') ?? ''}: ${request.body.toString()}`);
  return response.sendStatus(204);
});

const server = app.listen(port, '127.0.0.1', (error) => {
  if (error) throw error;
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Listening on http://127.0.0.1:${address.port}/webhooks`);
});
