import { setTimeout as sleep } from 'node:timers/promises';

type Falsy = false | 0 | '' | null | undefined;

/** Asks `probe` until it gives something, and returns that. */
export async function until<Found>(
  what: string,
  probe: () => Found | Falsy | Promise<Found | Falsy>,
  timeoutMs = 30_000,
): Promise<Found> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
