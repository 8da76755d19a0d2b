import { unescape } from 'node:querystring';
import { type Attempt, type Destination, MASK, type Verdict } from '@elido/core';
import type { Reply } from './channel.ts';
import { CHANNELS } from './channels.ts';

export const LOGGED_REPLY_BYTES = 4096;

/** Blanking out a shorter value, such as the 1 of `?v=1`, would hide the reply and protect nothing. */
const SHORTEST_CREDENTIAL = 4;

/** A request's timing, and its reply or the reason that there was none. */
export type Exchange = { startedAt: Date; latencyMs: number } & ({ reply: Reply } | { error: string });

/** Each credential as a server might repeat it: plain, or escaped for a URL, JSON or HTML. Longest first. */
function spellings(credentials: string[]): string[] {
  const all = credentials
    .flatMap((credential) => [credential, unescape(credential)])
    .filter((credential) => credential.length >= SHORTEST_CREDENTIAL)
    .flatMap((plain) => {
      const json = JSON.stringify(plain).slice(1, -1);
      const html = plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return [plain, encodeURIComponent(plain.toWellFormed()), json, json.replaceAll('/', '\\/'), html];
    });
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}

/** A reply that was cut may end in the middle of a credential. */
function maskCutOff(text: string, credential: string): string {
  for (let length = credential.length - 1; length >= SHORTEST_CREDENTIAL; length--) {
    if (text.endsWith(credential.slice(0, length))) return text.slice(0, -length) + MASK;
  }
  return text;
}

const spellingsByDestination = new WeakMap<Destination, string[]>();

/** Text from a server, made fit for the log: no credential, and nothing that PostgreSQL refuses. */
function loggable(text: string, destination: Destination): string {
  const hidden =
    spellingsByDestination.get(destination) ?? spellings(CHANNELS[destination.kind].credentials(destination));
  spellingsByDestination.set(destination, hidden);
  const masked = hidden.reduce((rest, credential) => rest.replaceAll(credential, MASK), text);
  return hidden.reduce(maskCutOff, masked).slice(0, LOGGED_REPLY_BYTES).replaceAll('\0', '\uFFFD').toWellFormed();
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
