import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const hash = (text: string) => createHash('sha256').update(text).digest();

export const bearerToken = (request: IncomingMessage): string | undefined =>
  /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

/** Tells, in constant time, whether a token is one of `valid`. */
export function tokenChecker(valid: readonly string[]): (token: string | undefined) => boolean {
  const hashes = valid.map(hash);
  return (token = '') => {
    const given = hash(token);
    return hashes.some((known) => timingSafeEqual(known, given));
  };
}
