import { unavailable } from '@elido/runtime';
import type { Request } from 'express';

/** Parsed JSON takes several times the memory of its text. */
const MAX_OPEN_BYTES = 48 * 1024 * 1024;
const REQUEST_OVERHEAD_BYTES = 8 * 1024;

/** Bounds the memory of the requests in hand. Each call admits one, or throws a 503, and returns how to let it go. */
export function admitter(): (request: Request, limitBytes: number) => () => void {
  let openBytes = 0;

  return ({ headers }, limitBytes) => {
    const declared = headers['content-encoding'] ? NaN : Number(headers['content-length']);
    // A body past the limit is refused unread. One of unknown size counts for a share of what it may grow to.
    const bodyBytes = Number.isNaN(declared) ? limitBytes / 4 : declared <= limitBytes ? declared : 0;
    const bytes = REQUEST_OVERHEAD_BYTES + bodyBytes;
    if (openBytes + bytes > MAX_OPEN_BYTES)
      throw unavailable('Ingest is overloaded, and stored nothing of this request.');
    openBytes += bytes;
    return () => (openBytes -= bytes);
  };
}
