import { digest, type RateLimit } from '@elido/core';
import type { Limits } from './channel.ts';

/** Requests do not all take equally long to arrive, and the vendor counts them as they do. */
const MARGIN_MS = 50;

/** A shared limit counts in fixed windows, and a vendor's second can touch one more of them than it holds. */
const WINDOWS_PER_SECOND = 4;

type SharedLimit = NonNullable<Limits['shared']>[number];

/** Stays within `perSecond` in any second, for all endpoints that name the same `owner`, which may be a credential. */
export const sharedPerSecond = (owner: string, perSecond: number): SharedLimit => ({
  key: digest(owner),
  count: Math.floor(perSecond / (WINDOWS_PER_SECOND + 1)),
  perMs: 1000 / WINDOWS_PER_SECOND,
});

/** One message at a time, within the `rates` of a chat that other endpoints may post to as well. */
export function chatLimits(chat: string, rates: RateLimit[], wider: SharedLimit[] = []): Limits {
  return {
    maxConcurrency: 1,
    rates: rates.map(({ count, perMs }) => ({ count, perMs: perMs + MARGIN_MS })),
    // Shortest window first: when one limit refuses, the use of those before it is wasted.
    shared: [...wider, ...rates.map((rate) => ({ ...rate, key: digest(`${chat} ${rate.perMs}`) }))],
  };
}
