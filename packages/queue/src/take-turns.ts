import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from 'bullmq';
import type { JobData } from './backend.ts';
import type { Queues } from './queues.ts';

/** A turn costs little while it waits, so hanging endpoints must not be able to take every slot. */
export const TURN_SLOTS = 20_000;

// A killed dispatcher's endpoints are taken over after about LOCK_MS.
const LOCK_MS = 15_000;
const RENEW_MS = 5000;
/** A lock is trusted for less than its life, as the news of a renewal comes after the fact. */
const TRUSTED_MS = 10_000;
const CLOSE_TIMEOUT_MS = 2000;

/** A dispatcher's sole right to send to one endpoint. */
export interface Lease {
  endpointId: number;
  /** True once the dispatcher is stopping, or the lock may be someone else's. No request starts after that. */
  isOver: () => boolean;
  /** The listener is called when the endpoint may have new deliveries or a change, and when the lease is over. */
  onNudge: (listener: () => void) => void;
  /** While a turn listens, wake-ups come as nudges instead of jobs, so it must look once more after it stops. */
  setListening: (isListening: boolean) => Promise<void>;
}

/** Runs a turn, and returns how soon its endpoint needs another: 0 for at once, or null for when it is next woken. */
export type RunTurn = (lease: Lease) => Promise<number | null>;

interface Running {
  endpointId: number;
  trustedUntil: number;
  nudge: () => void;
}

export function takeTurns(queues: Queues, runTurn: RunTurn, onError: (error: Error) => void) {
  const { backend, wake } = queues;
  const { signals, report } = backend;
  const byJob = new Map<string, Running>();
  const byEndpoint = new Map<number, Running>();
  let isStopping = false;

  async function takeTurn({ id = '', data: { endpointId } }: Job<JobData>): Promise<boolean> {
    const running: Running = { endpointId, trustedUntil: Date.now() + TRUSTED_MS, nudge: () => undefined };
    // An earlier turn can still be here if Redis was emptied under it.
    endLease(byEndpoint.get(endpointId));
    byJob.set(id, running);
    byEndpoint.set(endpointId, running);
    try {
      const againInMs = await runTurn({
        endpointId,
        isOver: () => isStopping || Date.now() > running.trustedUntil,
        onNudge: (listener) => (running.nudge = listener),
        setListening: (isOn) =>
          (isOn ? signals.startListening(endpointId) : signals.stopListening(endpointId)).catch(report),
      });
      if (againInMs) await queues.wakeIn(endpointId, againInMs).catch(report);
      return againInMs === 0;
    } finally {
      if (byJob.get(id) === running) byJob.delete(id);
      if (byEndpoint.get(endpointId) === running) byEndpoint.delete(endpointId);
    }
  }

  function endLease(running: Running | undefined) {
    if (!running) return;
    running.trustedUntil = 0;
    running.nudge();
  }

  const options = {
    lockDuration: LOCK_MS,
    lockRenewTime: RENEW_MS,
    stalledInterval: RENEW_MS,
    // A job past this limit would be dropped unrun.
    maxStalledCount: 1_000_000_000,
    runRetryDelay: 1000,
  };
  const turns = backend.worker('turns', takeTurn, { ...options, concurrency: TURN_SLOTS });
  const timers = backend.worker('timers', (job) => Promise.resolve(wake([job.data.endpointId])), {
    ...options,
    concurrency: 100,
  });

  // Added while this job is active, the next would always go to this dispatcher, and new ones would get no share.
  turns.on('completed', (job, isWantedAgain) => isWantedAgain && wake([job.data.endpointId]));
  turns.on('failed', (_job, error) => onError(error));
  turns.on('lockRenewalFailed', (jobIds) => jobIds.forEach((id) => endLease(byJob.get(id))));
  turns.on('locksRenewed', ({ jobIds }) => {
    const now = Date.now();
    for (const running of jobIds.map((id) => byJob.get(id))) {
      if (running && running.trustedUntil > now) running.trustedUntil = now + TRUSTED_MS;
    }
  });
  turns.on('error', report);
  timers.on('error', report);
  signals.onNudge((endpointIds) => endpointIds.forEach((id) => byEndpoint.get(id)?.nudge()));

  return {
    count: () => byJob.size,

    /** Lets open requests finish and be recorded, and hands each endpoint with work left to another dispatcher. */
    async stop() {
      isStopping = true;
      const closed = Promise.allSettled([turns.close(), timers.close()]);
      byJob.forEach(endLease);
      while (byJob.size > 0) await sleep(20);
      // With Redis away, BullMQ would wait for it to come back.
      await Promise.race([closed, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
