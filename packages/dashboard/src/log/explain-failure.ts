import type { AttemptReply, EndpointKind } from '@elido/core';
import { KINDS } from '../form/kinds.ts';

export interface Explanation {
  meaning: string;
  advice: string;
}

type Rule = [pattern: RegExp, meaning: string, advice: string];

/** By the sentence that the dispatcher logs when there is no reply. */
// prettier-ignore
const WITHOUT_REPLY: Rule[] = [
  [/was cancelled/, 'Someone cancelled it while it was waiting', 'Retry it if it should be sent after all.'],
  [/is not allowed/, 'The address is not a public one',
    'Elido does not call private or internal networks. Use a public URL, or for your own machine run "elido webhooks forward".'],
  [/could not be resolved/, 'The host name was not found',
    'Check the URL for a typing mistake, and that the name has a public DNS record.'],
  [/certificate was not accepted/, "The server's certificate is not trusted",
    'It must be in date, name this host, come from a public authority, and be served with its intermediate certificates.'],
  [/TLS handshake/, 'A secure connection could not be set up', 'Check that this port serves HTTPS, with TLS 1.2 or later.'],
  [/was refused/, 'Nothing is listening at that address', "Check that the server is running, and that the URL's port is right."],
  [/Connecting timed out|unreachable/, 'The server could not be reached',
    'Check that it is up, and that its firewall lets in requests from the internet.'],
  [/Timed out/, 'The server took more than 10 seconds',
    'Answer with a 2xx first, and do slow work afterwards. It may have handled the event, so drop repeats by X-Webhook-Delivery.'],
  [/connection was closed/, 'The server hung up without answering',
    'Look in its logs for a crash or a restart, and check any proxy or load balancer in front of it.'],
  [/not valid HTTP/, 'The reply was not HTTP', "Check that the URL's port belongs to a web server."],
  [/^/, 'The request got no reply', 'Check that the URL is right and that the server is up.'],
];

/** By status, for a customer's own server. */
// prettier-ignore
const FROM_RECEIVER: Rule[] = [
  [/^3/, 'The server redirected the request',
    'Redirects are not followed, so give the endpoint the final URL. A trailing slash, "www." or a sign-in page is the usual cause.'],
  [/^40[13]/, 'The server refused the request as unauthorized',
    'Check that it has the current signing secret and verifies the raw body, and that no login, CSRF check or firewall guards this path.'],
  [/^4(04|10)/, 'The server has nothing at this path', "Check the URL's path, and that the route is deployed."],
  [/^405/, 'The server does not take POST here', 'Let this route accept POST requests.'],
  [/^413/, 'The event is larger than the server accepts', 'Raise its limit on request bodies. An event can be about 1 MiB.'],
  [/^429/, 'The server asked Elido to slow down', "Set a lower rate in the endpoint's delivery controls, or raise the server's limit."],
  [/^(408|504)/, 'The server gave up waiting', 'Answer with a 2xx first, and do slow work afterwards.'],
  [/^4/, 'The server rejected the request',
    'Its reply may say why. Check that it parses JSON, verifies the raw body, and answers 2xx to event types that it ignores.'],
  [/^50[23]/, 'The server is down or overloaded', 'Once it is back, Recover sends again whatever failed meanwhile.'],
  [/^5/, 'The server hit an error while handling the event', 'Look in its logs around this time. Its reply may say more.'],
  [/^/, 'The server did not confirm the event', 'Only a 2xx status counts as delivered.'],
];

// prettier-ignore
const fromVendor = (vendor: string): Rule[] => [
  [/^429/, `${vendor} asked Elido to slow down`, 'Elido waits for as long as it is told to. If this keeps happening, subscribe to fewer events.'],
  [/^4(0[134]|10)/, `${vendor} does not accept this destination`,
    `It may have been deleted, or its access taken away. Check it in ${vendor}, then edit the endpoint.`],
  [/^5/, `${vendor} is having trouble`, 'Once it is back, Recover sends again whatever failed meanwhile.'],
  [/^/, `${vendor} did not take the message`, "Its reply says why. Check the endpoint's settings."],
];

/** What a failed attempt means, and what to do about it. */
export function explainFailure(
  kind: EndpointKind,
  { http_status: status, error }: Pick<AttemptReply, 'http_status' | 'error'>,
): Explanation {
  const { isSigned, label } = KINDS[kind];
  // A cancelled delivery keeps the status of its last attempt, which is not why it failed.
  const hasReply = status !== null && error !== 'This delivery was cancelled.';
  const byStatus = isSigned ? FROM_RECEIVER : fromVendor(label);
  const [rules, subject] = hasReply ? [byStatus, String(status)] : [WITHOUT_REPLY, error ?? ''];
  const [, meaning = '', advice = ''] = rules.find(([pattern]) => pattern.test(subject)) ?? [];
  return { meaning, advice };
}
