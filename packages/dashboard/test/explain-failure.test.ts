import { expect, test } from '@jest/globals';
import { describeFailure } from '../../../services/dispatcher/src/send/describe-failure.ts';
import { AddressRefusal } from '../../../services/dispatcher/src/send/lookup.ts';
import { explainFailure } from '../src/log/explain-failure.ts';

const meaningOf = (error: string, status: number | null = null) =>
  explainFailure('event', { http_status: status, error }).meaning;

// The explanations go by the dispatcher's own sentences, so this fails if one of those is reworded.
test.each([
  ['ECONNREFUSED', 'Nothing is listening'],
  ['ECONNRESET', 'hung up'],
  ['EPIPE', 'hung up'],
  ['ETIMEDOUT', 'could not be reached'],
  ['EHOSTUNREACH', 'could not be reached'],
  ['ENETUNREACH', 'could not be reached'],
  ['HPE_INVALID_CONSTANT', 'not HTTP'],
  ['CERT_HAS_EXPIRED', 'certificate is not trusted'],
  ['EPROTO', 'secure connection'],
  ['ESOMETHINGNEW', 'no reply'],
])('explains %s', (code, meaning) => {
  expect(meaningOf(describeFailure({ code, message: 'Details' }))).toContain(meaning);
});

test('explains a refused address', () => {
  expect(meaningOf(new AddressRefusal('crm.example').message)).toContain('not a public one');
});

test("a cancelled delivery is not blamed on its last attempt's status", () => {
  expect(meaningOf('This delivery was cancelled.', 503)).toContain('cancelled');
});

test("a vendor's refusal brings no advice about signatures", () => {
  const { meaning, advice } = explainFailure('slack', { http_status: 403, error: 'Slack answered HTTP 403.' });
  expect(meaning).toContain('Slack');
  expect(advice).not.toContain('secret');
});
