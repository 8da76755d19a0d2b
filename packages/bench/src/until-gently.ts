import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@elido/testing';

const REST_MS = 250;

/** As `until`, for a probe that would be a load of its own if it ran all the time. */
export const untilGently = (what: string, probe: () => Promise<boolean>, timeoutMs: number): Promise<true> =>
  until(what, () => sleep(REST_MS).then(probe), timeoutMs);
