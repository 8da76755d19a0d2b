const JITTER = 0.1;
const MAX_RETRY_AFTER_MS = 3_600_000;

export interface Failure {
  /** 1 for the first attempt. */
  attemptNumber: number;
  retryAfterMs?: number;
}

/** How long to wait after a failed attempt, or null once the budget is spent. */
export function retryWaitMs(failure: Failure, delaysSeconds: readonly number[], random: () => number): number | null {
  const delaySeconds = delaysSeconds[failure.attemptNumber - 1];
  if (delaySeconds === undefined) return null;

  // Jitter keeps the retries of one outage from all landing in the same second.
  const scheduledMs = delaySeconds * 1000 * (1 + JITTER * random());
  const requestedMs = Math.min(failure.retryAfterMs ?? 0, MAX_RETRY_AFTER_MS);
  return Math.ceil(Math.max(scheduledMs, requestedMs));
}

/** Reads a Retry-After header, which holds seconds or an HTTP date. */
export function parseRetryAfterMs(header: string | undefined, now: Date): number | undefined {
  if (!header) return undefined;
  const waitMs = /^\s*\d+(\.\d+)?\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return waitMs >= 0 ? waitMs : undefined;
}
