import { setTimeout as sleep } from 'node:timers/promises';
import type { Accepted } from '@elido/core';
import type { Client } from './client.ts';
import type { Workspace } from './endpoints.ts';
import type { Random } from './random.ts';
import type { Violations } from './violations.ts';

const MAX_BATCH = 60;

export interface AcceptedEvent {
  n: number;
  workspaceId: number;
  deliveries: number;
}

export interface Publishing {
  events: number;
  perSecond: number;
  startedAt: number;
  /** How many events have been given a number. */
  numbered: number;
  /** By the id in the reply, less its prefix. */
  accepted: Map<number, AcceptedEvent>;
}

/**
 * Publishes to workspaces that are this publisher's alone, one call at a time. So within a workspace, the order of the
 * events' numbers is the order of publishing.
 */
export async function keepPublishing(
  ingest: Client,
  workspaces: Workspace[],
  run: Publishing,
  random: Random,
  violations: Violations,
): Promise<void> {
  while (run.numbered < run.events) {
    const size = Math.min(random.next() < 0.5 ? 1 : random.between(2, MAX_BATCH), run.events - run.numbered);
    const first = run.numbered;
    run.numbered += size;
    await sleep(Math.max(run.startedAt + (first * 1000) / run.perSecond - Date.now(), 0));

    const sent = Array.from({ length: size }, (_, index) => {
      const workspace = random.pick(workspaces);
      return { n: first + index, workspace, switches: workspace.switches };
    });
    const events = sent.map(({ n, workspace }) => ({
      type: 'link.created',
      workspace_id: workspace.id,
      idempotency_key: `event-${n}`,
      data: { n, slug: `spring-${n}`, destination_url: 'https://shop.example/spring-sale' },
    }));
    const replies =
      size === 1
        ? [await ingest<Accepted>('POST', '/v1/events', events[0] ?? {})]
        : (await ingest<{ events: Accepted[] }>('POST', '/v1/events/batch', { events })).events;

    sent.forEach(({ n, workspace, switches }, index) => {
      const { id, deliveries } = replies[index] ?? { id: '', deliveries: 0 };
      const eventId = Number(id.replace('evt_', ''));
      if (run.accepted.has(eventId)) violations.add('mislogged', `${id} was given to two events.`);
      run.accepted.set(eventId, { n, workspaceId: workspace.id, deliveries });
      const isSure = switches % 2 === 0 && switches === workspace.switches;
      if (isSure && deliveries !== workspace.active)
        violations.add('mismatched', `${id} matched ${deliveries} endpoints, with ${workspace.active} active.`);
    });
  }
}
