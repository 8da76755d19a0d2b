// Compiled by .ci/package against the installed package. A type that fell back to `any` fails each expected error.
import type { Client, Publisher } from 'elido-webhooks';
import { verifyRequest, type WebhookEvent } from 'elido-webhooks/verify';

interface LinkRow {
  id: bigint;
  slug: string;
  tags: readonly string[];
  created_at: Date;
  clicks: number;
}

export async function publish(publisher: Publisher<{ 'report.ready': { report_id: number } }>, row: LinkRow) {
  const workspace_id = 1;
  await publisher.publish({ type: 'link.created', workspace_id, data: row });
  await publisher.publish({ type: 'link.updated', workspace_id, data: { title: null, abuse_status: 'cleared' } });
  await publisher.publish({ type: 'link.cap_reached', workspace_id, data: { cap: 10, clicks: null } });
  await publisher.publish({ type: 'subscription.paused', workspace_id, data: { plan: 'business' } });
  await publisher.publish({ type: 'report.ready', workspace_id, data: { report_id: 1 } });
  // @ts-expect-error There is no such type.
  await publisher.publish({ type: 'link.craeted', workspace_id, data: {} });
  // @ts-expect-error Only the product publishes this.
  await publisher.publish({ type: 'webhook.failing', workspace_id, data: {} });
  // @ts-expect-error It lacks clicks.
  await publisher.publish({ type: 'link.cap_reached', workspace_id, data: { cap: 10 } });
  // @ts-expect-error A slug is text.
  await publisher.publish({ type: 'link.created', workspace_id, data: { slug: 5 } });
  // @ts-expect-error It lacks report_id.
  await publisher.publish({ type: 'report.ready', workspace_id, data: {} });
}

export async function receive(request: Request): Promise<string | null> {
  const event: WebhookEvent = await verifyRequest(request, { secret: process.env.WEBHOOK_SECRET });
  if (event.type === 'link.created') return event.data.slug;
  // @ts-expect-error A status code is a number.
  if (event.type === 'link.broken') return event.data.status_code;
  return event.type === 'member.role_changed' ? event.data.new_role : null;
}

export async function manage(client: Client): Promise<string> {
  // @ts-expect-error The key is max_concurrency.
  await client.webhooks.update(1, { config: { concurrency: 1 } });
  const { endpoint } = await client.webhooks.create({ kind: 'siem', url: '', config: { ordered: true } });
  // @ts-expect-error An id is a number.
  return endpoint.id;
}
