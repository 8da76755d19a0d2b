import { parseRetryAfterMs, type Verdict } from '@elido/core';
import type { z } from 'zod';
import type { Reply } from './channel.ts';

const SHORTEST_HOLD_MS = 500;
const UNNAMED_HOLD_MS = 5000;
/** A wait of more than a day is taken for a mistake, and the vendor is asked again in an hour. */
const LONGEST_HOLD_MS = 24 * 3_600_000;
const DOUBTED_HOLD_MS = 3_600_000;

const MAX_QUOTED_LENGTH = 300;

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

/** Undefined for a body that is cut off, or that a proxy wrote in the vendor's place. */
export function readJson<Schema extends z.ZodType>(schema: Schema, { body }: Reply): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** Seconds, from a body or a header, as milliseconds. */
export function secondsToMs(seconds: unknown): number | undefined {
  const isNumber = typeof seconds === 'number' || (typeof seconds === 'string' && seconds.trim() !== '');
  return isNumber && Number(seconds) >= 0 ? Number(seconds) * 1000 : undefined;
}

export const believableHoldMs = (namedMs: number): number =>
  namedMs > LONGEST_HOLD_MS ? DOUBTED_HOLD_MS : Math.ceil(namedMs);

/** What a vendor's refusal can mean, each with a sentence that quotes the vendor's own `words`. */
export function refusal(vendor: string, { status, headers }: Reply, words: string | undefined, now: Date) {
  // Long words are left to the logged reply: cutting them could leave part of a credential that no mask would match.
  const quote = words && words.length <= MAX_QUOTED_LENGTH ? ` (${words})` : '';
  const answer = `${vendor} answered HTTP ${status}${quote}.`;
  const retryAfterMs = parseRetryAfterMs(headers['retry-after'], now);

  return {
    failed: (holdMs?: number): Verdict => ({ result: 'failed', error: answer, retryAfterMs, holdMs }),
    gone: (remedy: string): Verdict => ({ result: 'gone', error: `${answer} ${remedy}, then resume this endpoint.` }),

    throttled: (namedMs: number | undefined, unnamedMs = UNNAMED_HOLD_MS): Verdict => {
      const holdMs = Math.max(believableHoldMs(namedMs ?? retryAfterMs ?? unnamedMs), SHORTEST_HOLD_MS);
      return { result: 'throttled', error: `${answer} Sending waits for ${holdMs / 1000} s.`, holdMs };
    },
  };
}
