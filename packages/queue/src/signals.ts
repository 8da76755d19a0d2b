import type { RateLimit } from '@elido/core';

/**
 * What processes tell each other beside the jobs. None of it has to survive: a lost signal costs a spare job, or a
 * wait until the turn's next look or the sweep.
 */
export interface Signals {
  /** Nudges running turns, and returns the endpoints that have no turn listening. */
  announce(endpointIds: number[]): Promise<number[]>;
  onNudge(listener: (endpointIds: number[]) => void): void;
  /** Says that a turn will look for deliveries again before it ends, so that no job is needed. It expires. */
  startListening(endpointId: number): Promise<void>;
  stopListening(endpointId: number): Promise<void>;
  /** Counts one use of a limit that all processes share. Returns 0 if it is within the limit, or else the wait in ms. */
  spend(key: string, limit: RateLimit): Promise<number>;
  /** Throws if the other processes cannot be reached. */
  ping(): Promise<void>;
  close(): void;
}

/** For when every service is in this process. */
export function localSignals(): Signals {
  const listening = new Set<number>();
  const listeners: ((endpointIds: number[]) => void)[] = [];
  const uses = new Map<string, { count: number; endsAt: number }>();

  return {
    announce(endpointIds) {
      for (const listener of listeners) listener(endpointIds);
      return Promise.resolve(endpointIds.filter((id) => !listening.has(id)));
    },
    onNudge: (listener) => void listeners.push(listener),
    startListening: (id) => Promise.resolve(void listening.add(id)),
    stopListening: (id) => Promise.resolve(void listening.delete(id)),
    spend(key, { count, perMs }) {
      const now = Date.now();
      for (const [name, { endsAt }] of uses) if (endsAt <= now) uses.delete(name);
      const used = uses.get(key) ?? { count: 0, endsAt: now + perMs };
      uses.set(key, used);
      return Promise.resolve(++used.count > count ? used.endsAt - now : 0);
    },
    ping: () => Promise.resolve(),
    close: () => undefined,
  };
}
