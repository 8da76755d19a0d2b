import { unescape } from 'node:querystring';
import { type Attempt, type Destination, LOGGED_REPLY_BYTES, MASK, type Verdict } from '@elido/core';
import type { Reply } from './channel.ts';
import { CHANNELS } from './channels.ts';
import { escapeHtml } from './text.ts';

/** Blanking out a shorter value, such as the 1 of `?v=1`, would hide the reply and protect nothing. */
const SHORTEST_CREDENTIAL = 4;

/** No escaping changes letters and digits, so long runs of them give a credential away in any spelling. */
const TELLING_RUN = /[a-z\d]{8,}/gi;

/** A request's timing, and its reply or the reason that there was none. */
export type Exchange = { startedAt: Date; latencyMs: number } & ({ reply: Reply } | { error: string });

/** Each credential as a server might repeat it: plain, or escaped for a URL, JSON or HTML. Longest first. */
function spellings(credentials: string[]): string[] {
  const all = credentials
    .flatMap((credential) => [credential, unescape(credential)])
    .filter((credential) => credential.length >= SHORTEST_CREDENTIAL)
    .flatMap((plain) => {
      const json = JSON.stringify(plain).slice(1, -1);
      return [plain, encodeURIComponent(plain.toWellFormed()), json, json.replaceAll('/', '\\/'), escapeHtml(plain)];
    });
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}

/** How much of the start of `credential` the text ends in. */
function overlap(text: string, credential: string): number {
  for (let length = Math.min(credential.length - 1, text.length); length >= SHORTEST_CREDENTIAL; length--) {
    if (text.endsWith(credential.slice(0, length))) return length;
  }
  return 0;
}

/** A reply that was cut may end in the middle of a credential. */
function maskCutOff(text: string, hidden: string[]): string {
  const length = Math.max(0, ...hidden.map((credential) => overlap(text, credential)));
  return length > 0 ? text.slice(0, -length) + MASK : text;
}

const maskEach = (text: string, hidden: string[]) => hidden.reduce((rest, one) => rest.replaceAll(one, MASK), text);

function masker(credentials: string[]): (text: string) => string {
  const whole = spellings(credentials);
  const runs = credentials.flatMap((credential) => unescape(credential).match(TELLING_RUN) ?? []);
  return (text) => maskEach(maskCutOff(maskEach(text, whole), whole), runs);
}

const maskers = new WeakMap<Destination, ReturnType<typeof masker>>();

/** Text from a server, made fit for the log: no credential, and nothing that PostgreSQL refuses. */
function loggable(text: string, destination: Destination): string {
  const mask = maskers.get(destination) ?? masker(CHANNELS[destination.kind].credentials(destination));
  maskers.set(destination, mask);
  return mask(text).slice(0, LOGGED_REPLY_BYTES).replaceAll('\0', '\uFFFD').toWellFormed();
}

/** What an exchange means for its delivery, and what the log keeps of it. */
export function readAttempt(destination: Destination, exchange: Exchange): { attempt: Attempt; verdict: Verdict } {
  const { startedAt, latencyMs } = exchange;
  const reply = 'reply' in exchange ? exchange.reply : undefined;
  const verdict: Verdict =
    'reply' in exchange
      ? CHANNELS[destination.kind].readReply(exchange.reply, destination, new Date(startedAt.getTime() + latencyMs))
      : { result: 'failed', error: exchange.error };
  if (verdict.result !== 'delivered') verdict.error = loggable(verdict.error, destination);

  const error = verdict.result === 'delivered' ? null : verdict.error;
  const responseBody = reply ? loggable(reply.body, destination) : null;
  return { attempt: { startedAt, latencyMs, httpStatus: reply?.status ?? null, error, responseBody }, verdict };
}
