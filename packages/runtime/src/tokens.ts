import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { digest } from '@elido/core';

/** By way of text, as Node takes longer to hand out a buffer of its own than to hash. */
const sha256 = (text: string) => Buffer.from(digest(text), 'latin1');

export const bearerToken = (request: IncomingMessage): string | undefined =>
  /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

/** Tells, in constant time, whether a token is one of `valid`. */
export function tokenChecker(valid: readonly string[]): (token: string | undefined) => boolean {
  const hashes = valid.map(sha256);
  return (token = '') => {
    const given = sha256(token);
    return hashes.some((known) => timingSafeEqual(known, given));
  };
}
