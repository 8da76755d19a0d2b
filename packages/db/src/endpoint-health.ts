import { type Endpoint, newEvent } from '@elido/core';
import { changeWorkspace, type Database } from './database.ts';
import type { Target } from './due.ts';
import { findEndpoint, saveEndpoint } from './endpoints.ts';
import type { Keyring } from './keyring.ts';
import { publishOwnEvent } from './publish.ts';

/**
 * Marks an endpoint as failing with `error`, or as recovered with null, and tells the workspace if that is news.
 * Returns the endpoints that have a delivery of the news.
 */
export function changeHealth(database: Database, target: Target, error: string | null): Promise<number[]> {
  const { id, workspaceId, kind, url } = target;
  return changeWorkspace(database, workspaceId, async (tx) => {
    const now = new Date();
    const [changed] = await tx.prisma.endpoint.updateManyAndReturn({
      where: { id, failingSince: error === null ? { not: null } : null },
      data: { failingSince: error === null ? null : now },
      select: { description: true },
    });
    if (!changed) return [];

    const about = { workspace_id: workspaceId, endpoint_id: id, ...changed, host: URL.parse(url)?.host ?? kind };
    const event =
      error === null
        ? newEvent({ workspaceId, type: 'webhook.recovered', data: about }, now)
        : newEvent({ workspaceId, type: 'webhook.failing', data: { ...about, last_error: error } }, now);
    return (await publishOwnEvent(tx, event)).endpointIds;
  });
}

/** Applies what a vendor said of a destination, unless the endpoint has been edited since it was called. */
export function amendEndpoint(database: Database, keyring: Keyring, target: Target, changes: Partial<Endpoint>) {
  const { id, workspaceId, version } = target;
  return changeWorkspace(database, workspaceId, async (tx) => {
    const endpoint = await findEndpoint(tx, keyring, { workspaceId, id });
    if (endpoint?.version === version) await saveEndpoint(tx, keyring, { ...endpoint, ...changes });
  });
}
