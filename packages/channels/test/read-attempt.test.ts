import { type Destination, LOGGED_REPLY_BYTES, MASK } from '@elido/core';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CHANNELS, readAttempt } from '../src/index.ts';
import { DESTINATIONS, NOW, replyOf, requestFor, SEED, VENDORS } from './examples.ts';

const KEY = 'k3yPartOne/k3yPartTwo+"<k3yPartThree>==';
const siem: Destination = {
  kind: 'siem',
  url: 'https://ann:hunter%402@crm.example/hook?key=queryvalue&v=1',
  config: { headers: { Authorization: `Splunk ${KEY}` } },
};

const timing = { startedAt: NOW, latencyMs: 12 };
const logged = (body: string) => readAttempt(siem, { ...timing, reply: replyOf(500, body) }).attempt.responseBody;
const escapeEach = (escape: (hex: string) => string) =>
  KEY.replace(/\W/g, (mark) => escape(mark.charCodeAt(0).toString(16)));

test('a reply becomes an attempt and a verdict', () => {
  expect(readAttempt(siem, { ...timing, reply: replyOf(200, 'thanks') })).toEqual({
    attempt: { ...timing, httpStatus: 200, error: null, responseBody: 'thanks' },
    verdict: { result: 'delivered' },
  });
});

test('no reply is a failure, whose error holds no credential', () => {
  const error = `No route to ${MASK}.`;
  expect(readAttempt(siem, { ...timing, error: 'No route to queryvalue.' })).toEqual({
    attempt: { ...timing, httpStatus: null, error, responseBody: null },
    verdict: { result: 'failed', error },
  });
});

test.each([
  `Splunk ${KEY}`,
  KEY,
  encodeURIComponent(KEY),
  JSON.stringify(KEY).slice(1, -1),
  'hunter@2',
  'hunter%402',
  btoa('ann:hunter@2'),
  'queryvalue',
])('%s is masked wherever it is repeated', (echo) => {
  expect(logged(`got ${echo}, ${echo}.`)).toBe(`got ${MASK}, ${MASK}.`);
});

test.each([
  escapeEach((hex) => `\\u00${hex}`),
  escapeEach((hex) => `&#x${hex};`),
  escapeEach((hex) => `%${hex}`),
  escapeEach((hex) => `%25${hex}`),
])('a credential that is escaped as %s is masked too', (echo) => {
  expect(logged(echo)).not.toContain('k3y');
});

test('a reply that is cut in a credential keeps none of it', () => {
  const property = fc.property(fc.integer({ min: 4, max: KEY.length }), (length) => {
    expect(logged(`got ${KEY.slice(0, length)}`)).toBe(`got ${MASK}`);
  });
  fc.assert(property, SEED);
});

test('a value too short to be a credential hides nothing', () => {
  expect(logged('error 1 of 11')).toBe('error 1 of 11');
});

test('the log gets only what PostgreSQL takes, and no more than its limit', () => {
  expect(logged('a\0b\ud83d')).toBe('a\ufffdb\ufffd');
  expect(logged('x'.repeat(5000))).toHaveLength(LOGGED_REPLY_BYTES);
});

test.each(VENDORS)("%s's credential is masked in the reply, the error and the reason for a pause", (kind) => {
  const destination = DESTINATIONS[kind];
  const { url, headers } = requestFor(destination);
  const echo = `${url} ${headers['x-sentry-auth'] ?? ''}`;
  const reply = replyOf(kind === 'discord' ? 404 : 403, { message: echo, description: echo, detail: echo });
  const result = readAttempt(destination, { ...timing, reply });
  expect(result.verdict.result).toBe('gone');
  expect(result.attempt.responseBody).toContain(MASK);
  for (const credential of CHANNELS[kind].credentials(destination).filter(Boolean)) {
    expect(JSON.stringify(result)).not.toContain(credential.slice(-12));
  }
});
