import { setTimeout as sleep } from 'node:timers/promises';
import { ElidoError } from '@elido/sdk';
import type { Output } from './output.ts';

const RECONNECT_MS = 1000;

export type Persist = <Reply>(call: () => Promise<Reply>) => Promise<Reply>;

/** For commands that run until they are stopped: repeats a call for as long as the API is away, and says so once. */
export function reconnecting(output: Output, signal: AbortSignal): Persist {
  let isAway = false;

  return async (call) => {
    for (;;) {
      try {
        const reply = await call();
        if (isAway) output.notice('Reconnected.');
        isAway = false;
        return reply;
      } catch (error) {
        if (!(error instanceof ElidoError) || !error.isTemporary) throw error;
        if (!isAway && error.code !== 'rate_limited') {
          output.notice(`${error.message} Reconnecting...`);
          isAway = true;
        }
        await sleep(RECONNECT_MS, undefined, { signal });
      }
    }
  };
}
