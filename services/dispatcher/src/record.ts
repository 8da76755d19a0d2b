import { setTimeout as sleep } from 'node:timers/promises';
import { type DueDelivery, groupCalls, isHealthEvent, type Outcome, type Verdict } from '@elido/core';
import { amendEndpoint, changeHealth, type Database, type Keyring, saveOutcomes, type Target } from '@elido/db';
import type { Queues } from '@elido/queue';
import type { TurnTools } from './turn/turn.ts';

const RETRY_MS = 500;
const REST_MS = 4;

/** Stores outcomes, many to a statement, each after what it means for its endpoint. */
export function recorder(
  database: Database,
  keyring: Keyring,
  queues: Queues,
  onError: (error: Error) => void,
): TurnTools['record'] {
  const save = groupCalls<Outcome, undefined>(
    async (outcomes) => {
      await saveOutcomes(database, outcomes);
      return [];
    },
    // A lone endpoint can send only as fast as it is recorded, so its outcomes are no crowd.
    { restMs: REST_MS, countCallers: (outcomes) => new Set(outcomes.map(({ delivery }) => delivery.endpointId)).size },
  );
  const healthChanges = new WeakMap<Target, Promise<void>>();

  /** One at a time for an endpoint, so that a failure and a success that end together keep their order. */
  function setHealth(target: Target, error: string | null): Promise<void> {
    const change = async () => {
      if (target.isFailing === (error !== null)) return;
      queues.wake(await changeHealth(database, target, error));
      target.isFailing = error !== null;
    };
    const done = (healthChanges.get(target) ?? Promise.resolve()).then(change, change);
    healthChanges.set(target, done);
    return done;
  }

  function effectOf(
    target: Target,
    { eventType }: DueDelivery,
    outcome: Outcome,
    verdict: Verdict,
  ): Promise<void> | undefined {
    if (verdict.result === 'delivered')
      return target.isFailing || healthChanges.has(target) ? setHealth(target, null) : undefined;
    if (verdict.result === 'gone') {
      return amendEndpoint(database, keyring, target, {
        isActive: false,
        pausedAt: new Date(),
        pausedReason: verdict.error,
      });
    }
    if (verdict.result === 'moved')
      return amendEndpoint(database, keyring, target, { config: { ...target.config, ...verdict.config } });
    // News of health that cannot be delivered makes no news, or two endpoints could keep each other busy for ever.
    return outcome.status === 'failed' && !isHealthEvent(eventType) ? setHealth(target, verdict.error) : undefined;
  }

  return async (target, delivery, { outcome, verdict }, isWanted) => {
    for (;;) {
      try {
        const effect = effectOf(target, delivery, outcome, verdict);
        if (effect) await effect;
        return await save(outcome);
      } catch (error) {
        onError(error as Error);
        // The delivery stays pending, and is sent again.
        if (!isWanted()) return;
        await sleep(RETRY_MS);
      }
    }
  };
}
