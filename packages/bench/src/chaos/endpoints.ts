import { randomUUID } from 'node:crypto';
import type { CreatedEndpoint } from '@elido/core';
import type { Client } from './client.ts';

const WORKSPACES = 48;

/** What came of one delivery at its receiver. */
export interface Receipt {
  /** The event's number in the run. */
  n: number;
  checksum: number;
  arrivals: number;
  acknowledgedAt?: number;
}

/** An endpoint as its owner knows it. Times are when a change was answered. */
export interface Watched {
  id: number;
  workspaceId: number;
  path: string;
  isOrdered: boolean;
  /** Its receiver refuses some deliveries at first, and a few for good. */
  isFlaky: boolean;
  secrets: { secret: string; replacedAt: number }[];
  /** By revision, which is part of the URL. The last one is not replaced yet. */
  urlsReplacedAt: number[];
  /** `until` is when the resume was asked for. */
  pauses: { from: number; until: number }[];
  /** By delivery id. */
  receipts: Map<number, Receipt>;
  highestAcknowledged: number;
}

export interface Workspace {
  id: number;
  endpoints: Watched[];
  active: number;
  /** Grows as a pause or a resume is asked for, and again as it is answered, so it is odd while `active` is unsure. */
  switches: number;
}

/** The configs of a workspace's endpoints. Workspaces take these in rotation. */
const SHAPES = [
  [{}],
  [{ ordered: true }],
  [{}, { max_concurrency: 4 }],
  [{}],
  [{ ordered: true }],
  [{ rate_limit: 500 }],
];

export const receiverPath = (workspaceId: number, index: number, revision: number): string =>
  `/${workspaceId}/${index}/${revision}`;

export async function createWorkspaces(api: Client, receiverUrl: string): Promise<Workspace[]> {
  async function create(workspaceId: number, config: { ordered?: boolean }, index: number): Promise<Watched> {
    const base = `/v1/workspaces/${workspaceId}/webhooks`;
    const url = receiverUrl + receiverPath(workspaceId, index, 0);
    const { endpoint, secret = '' } = await api<CreatedEndpoint>('POST', base, { url, config }, randomUUID());
    return {
      id: endpoint.id,
      workspaceId,
      path: `${base}/${endpoint.id}`,
      isOrdered: config.ordered ?? false,
      isFlaky: workspaceId % 5 === 0,
      secrets: [{ secret, replacedAt: Infinity }],
      urlsReplacedAt: [Infinity],
      pauses: [],
      receipts: new Map(),
      highestAcknowledged: -1,
    };
  }

  const workspaces: Workspace[] = [];
  for (let id = 1; id <= WORKSPACES; id++) {
    const configs: object[] = SHAPES[id % SHAPES.length] ?? [];
    const endpoints = await Promise.all(configs.map((config, index) => create(id, config, index)));
    workspaces.push({ id, endpoints, active: endpoints.length, switches: 0 });
  }
  return workspaces;
}
