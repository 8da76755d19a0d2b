import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { addressGuard } from '@elido/core';
import { afterAll, expect, test } from '@jest/globals';
import { guardedLookup } from '../src/send/lookup.ts';

/** A DNS server on loopback. A name is its own answer: `a-1-2-3-4.test` has the address 1.2.3.4. */
const server = createSocket('udp4').on('message', (query, client) => {
  const labels = query.toString('latin1', 12);
  if (labels.includes('slow')) return;
  const questionEnd = 12 + labels.indexOf('\0') + 5;
  const isForIPv4 = query.readUInt16BE(questionEnd - 4) === 1;
  const addresses = [...labels.matchAll(/a((?:-\d+){4})/g)].map(([, parts = '']) =>
    parts.slice(1).split('-').map(Number),
  );
  const answers = isForIPv4
    ? addresses.map((address) => Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...address]))
    : [];
  const header = Buffer.from([
    ...query.subarray(0, 2),
    0x81,
    addresses.length > 0 ? 0x80 : 0x83,
    0,
    1,
    0,
    answers.length,
    0,
    0,
    0,
    0,
  ]);
  server.send(Buffer.concat([header, query.subarray(12, questionEnd), ...answers]), client.port, client.address);
});
await once(server.bind(0, '127.0.0.1'), 'listening');

const resolver = new Resolver({ timeout: 60_000 });
resolver.setServers([`127.0.0.1:${server.address().port}`]);
const lookup = promisify(guardedLookup(addressGuard(['127.0.0.1/32']), resolver));
afterAll(() => {
  resolver.cancel();
  server.close();
});

test("only a name's allowed addresses are connected to", async () => {
  expect(await lookup('a-127-0-0-2.a-127-0-0-1.test', { all: true })).toEqual([{ address: '127.0.0.1', family: 4 }]);
});

test('a name that leads only to private addresses is refused', async () => {
  await expect(lookup('a-127-0-0-2.test', { all: true })).rejects.toThrow(/not allowed/);
});

test('a name that does not exist says so', async () => {
  await expect(lookup('nowhere.test', {})).rejects.toThrow(
    'The host name nowhere.test could not be resolved in DNS (ENOTFOUND).',
  );
});

test('names whose DNS never answers hold up no other', async () => {
  for (let count = 0; count < 50; count++) lookup(`slow${count}.test`, {}).catch(() => undefined);
  expect(await lookup('a-127-0-0-1.test', {})).toBe('127.0.0.1');
});
