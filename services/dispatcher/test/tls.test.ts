import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { type Receiver, startReceiver, until } from '@elido/testing';
import { afterEach, expect, test } from '@jest/globals';
import { generate } from 'selfsigned';
import { openConnections } from '../src/send/connections.ts';
import { send } from '../src/send/sender.ts';

const certificateFor = (name: string, more = {}) =>
  generate([{ name: 'commonName', value: name }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }],
    ...more,
  });

const toClose: { close: () => void }[] = [];
afterEach(() => toClose.splice(0).forEach((open) => open.close()));

function senderTo(receiver: Receiver, trusted?: string) {
  const connections = openConnections(['127.0.0.1/32'], trusted);
  toClose.push(receiver, connections);
  const request = { url: `https://localhost:${receiver.port}/`, headers: {}, body: Buffer.from('{}') };
  return () => send(connections, request, new Date());
}

test('deliveries over TLS name the host, and share a connection', async () => {
  const { private: key, cert } = await certificateFor('localhost');
  const receiver = await startReceiver(undefined, { key, cert });
  const post = senderTo(receiver, cert);
  for (let count = 0; count < 3; count++) expect(await post()).toMatchObject({ reply: { status: 200 } });
  expect(new Set(receiver.requests.map(({ socket }) => socket)).size).toBe(1);
  expect(receiver.requests[0]?.socket).toMatchObject({ servername: 'localhost' });
});

test('a connection is reused also when the reply is read before TLS reports the request as written', async () => {
  const { private: key, cert } = await certificateFor('localhost');
  // An early reply to a body that is too large for the socket's buffers puts the two in that order.
  const server = createServer({ key, cert }, (request, response) => response.end(() => request.resume()));
  let connected = 0;
  await once(server.on('secureConnection', () => connected++).listen(0, '127.0.0.1'), 'listening');
  const connections = openConnections(['127.0.0.1/32'], cert);
  toClose.push(connections, { close: () => server.close().closeAllConnections() });

  const url = `https://localhost:${(server.address() as AddressInfo).port}/`;
  let sent = 0;
  await until('a connection to be reused', async () => {
    await send(connections, { url, headers: {}, body: Buffer.alloc(8_000_000) }, new Date());
    return ++sent > connected;
  });
  expect(connected).toBeLessThan(sent);
});

const past = { notBeforeDate: new Date('2020-01-01'), notAfterDate: new Date('2020-02-01') };

test.each([
  ['that no one vouches for', 'localhost', {}, false, /self.signed/],
  ['for another host', 'other.test', {}, true, /does not match/],
  ['that has expired', 'localhost', past, true, /expired/],
])('a certificate %s fails the attempt, and says so', async (_, name, more, isTrusted, reason) => {
  const { private: key, cert } = await certificateFor(name, more);
  const receiver = await startReceiver(undefined, { key, cert });
  const exchange = await senderTo(receiver, isTrusted ? cert : undefined)();
  expect(exchange).toMatchObject({ error: expect.stringMatching(/^The TLS certificate was not accepted/) });
  expect(exchange).toMatchObject({ error: expect.stringMatching(reason) });
  expect(receiver.requests).toEqual([]);
});

test('a port that speaks plain HTTP fails the attempt, and says so', async () => {
  expect(await senderTo(await startReceiver())()).toMatchObject({
    error: expect.stringMatching(/TLS handshake failed/),
  });
});
