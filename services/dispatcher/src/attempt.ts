import { CHANNELS, type Exchange, readAttempt, vendorOrigins } from '@elido/channels';
import { decideOutcome, type DueDelivery, publicEventId, timeOfId } from '@elido/core';
import type { Target } from '@elido/db';
import type { Queues } from '@elido/queue';
import type { Runtime, Settings } from '@elido/runtime';
import type { Metrics } from './metrics.ts';
import type { Connections } from './send/connections.ts';
import { send } from './send/sender.ts';
import type { Tried, TurnTools } from './turn/turn.ts';

const OWN_FAULT_WAIT_MS = 1000;

interface Collaborators {
  connections: Connections;
  spend: Queues['spend'];
  metrics: Metrics;
}

/** One attempt, from building the request to deciding what becomes of the delivery. It never throws. */
export function attempter(
  settings: Settings,
  { connections, spend, metrics }: Collaborators,
  runtime: Runtime,
): TurnTools['attempt'] {
  const origins = vendorOrigins(settings);

  function exchange(target: Target, delivery: DueDelivery, now: Date): Exchange | Promise<Exchange> {
    try {
      return send(connections, CHANNELS[target.kind].request(target, delivery, { now, origins }), now);
    } catch (error) {
      // Waiting would not mend this, and would hold up the deliveries behind it.
      return { startedAt: now, latencyMs: 0, error: `The request could not be built: ${(error as Error).message}` };
    }
  }

  async function attemptNow(target: Target, delivery: DueDelivery): Promise<Tried> {
    const span = runtime.tracing?.startSpan('attempt', 'CLIENT', delivery.traceParent);
    const { attempt, verdict } = readAttempt(target, await exchange(target, delivery, new Date()));
    const outcome = decideOutcome(
      delivery,
      attempt,
      verdict,
      target.config.retry_delays ?? settings.RETRY_DELAYS,
      Math.random,
    );

    const line = {
      event_id: publicEventId(delivery.eventId),
      delivery_id: delivery.id,
      endpoint_id: target.id,
      workspace_id: target.workspaceId,
      attempt: delivery.attemptCount + 1,
      result: verdict.result,
      status: outcome.status,
      http_status: attempt.httpStatus ?? undefined,
      latency_ms: attempt.latencyMs,
      error: attempt.error ?? undefined,
    };
    runtime.logger.info(line, 'attempt');
    span?.end(line, attempt.error);
    // A retry, by hand or not, has a later due time than the delivery's creation.
    const isFirst = delivery.attemptCount === 0 && delivery.dueAt <= delivery.id;
    const waitedMs = isFirst ? attempt.startedAt.getTime() - timeOfId(delivery.id).getTime() : undefined;
    metrics.countAttempt(target.kind, verdict.result, outcome, waitedMs);
    return { outcome, verdict };
  }

  return async (target, delivery, shared) => {
    try {
      for (const limit of shared) {
        const deferredMs = await spend(limit.key, limit);
        if (deferredMs > 0) return { deferredMs };
      }
      return await attemptNow(target, delivery);
    } catch (error) {
      runtime.onError(error as Error);
      return { deferredMs: OWN_FAULT_WAIT_MS };
    }
  };
}
