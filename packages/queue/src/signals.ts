import { FRESH_PACE, nextStartAt, type Pace, type RateLimit, withStart } from '@elido/core';

/**
 * What processes tell each other beside the jobs. None of it has to survive: a lost signal costs a spare job, or a
 * wait until the turn's next look or the sweep.
 */
export interface Signals {
  /** Tells running turns to look for deliveries. */
  nudge(endpointIds: number[]): Promise<void>;
  /** Those of these endpoints that have no turn listening. */
  findUnheard(endpointIds: number[]): Promise<number[]>;
  onNudge(listener: (endpointIds: number[]) => void): void;
  /** Says that a turn will look for deliveries again before it ends, so that no job is needed. It expires. */
  startListening(endpointId: number): Promise<void>;
  stopListening(endpointId: number): Promise<void>;
  /** Takes one use of a limit that all processes share and returns 0, or else returns the wait in ms until it could. */
  spend(key: string, limit: RateLimit): Promise<number>;
  /** Throws if the other processes cannot be reached. */
  ping(): Promise<void>;
  close(): void;
}

/** For when every service is in this process. */
export function localSignals(): Signals {
  const listening = new Set<number>();
  const listeners: ((endpointIds: number[]) => void)[] = [];
  const uses = new Map<string, { pace: Pace; endsAt: number }>();

  return {
    nudge: (endpointIds) => Promise.resolve(listeners.forEach((listener) => listener(endpointIds))),
    findUnheard: (endpointIds) => Promise.resolve(endpointIds.filter((id) => !listening.has(id))),
    onNudge: (listener) => void listeners.push(listener),
    startListening: (id) => Promise.resolve(void listening.add(id)),
    stopListening: (id) => Promise.resolve(void listening.delete(id)),
    spend(key, limit) {
      const now = Date.now();
      for (const [name, { endsAt }] of uses) if (endsAt <= now) uses.delete(name);
      const pace = uses.get(key)?.pace ?? FRESH_PACE;
      const waitMs = Math.max(nextStartAt(pace, [limit]) - now, 0);
      if (waitMs === 0) uses.set(key, { pace: withStart(pace, [limit], now), endsAt: now + limit.perMs });
      return Promise.resolve(waitMs);
    },
    ping: () => Promise.resolve(),
    close: () => undefined,
  };
}
