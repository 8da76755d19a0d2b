// Adapters for other senders, which must already run on loopback, on their default ports, with a token in PEER_TOKEN.
import { randomBytes } from 'node:crypto';
import { answersOk, urlAt } from '../stack/ports.ts';
import { apiAt, type Target } from './target.ts';

const TYPE = 'link.created';

/** A peer may still hold the tenants of an earlier run. */
const RUN = randomBytes(3).toString('hex');
const nameOf = (tenant: number) => `t${RUN}-${tenant}`;

function setting(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new Error(`${name} must be set for this target.`);
  return value;
}

async function reach(name: string, port: number, healthPath: string, basePath = '/api/v1') {
  const token = setting('PEER_TOKEN');
  if (!(await answersOk(urlAt(port) + healthPath))) throw new Error(`${name} must be running at ${urlAt(port)}.`);
  return { port, api: apiAt(urlAt(port) + basePath, token), authorization: `Bearer ${token}` };
}

export async function svixTarget(): Promise<Target> {
  const { port, api, authorization } = await reach('Svix', 8071, '/api/v1/health');
  return {
    port,
    children: [],
    async addTenant(tenant, endpoints) {
      await api('POST', '/app', { name: 'bench', uid: nameOf(tenant) });
      for (const { url } of endpoints) await api('POST', `/app/${nameOf(tenant)}/endpoint`, { url });
    },
    one: ({ tenant, data }) => ({
      path: `/api/v1/app/${nameOf(tenant)}/msg?with_content=false`,
      authorization,
      body: JSON.stringify({ eventType: TYPE, payload: data }),
    }),
  };
}

export async function outpostTarget(): Promise<Target> {
  const { port, api, authorization } = await reach('Outpost', 3333, '/healthz');
  return {
    port,
    children: [],
    async addTenant(tenant, endpoints) {
      const path = `/tenants/${nameOf(tenant)}`;
      await api('PUT', path, {});
      for (const { url } of endpoints)
        await api('POST', `${path}/destinations`, { type: 'webhook', topics: ['*'], config: { url } });
    },
    one: ({ tenant, data }) => ({
      path: '/api/v1/publish',
      authorization,
      body: JSON.stringify({ tenant_id: nameOf(tenant), topic: TYPE, eligible_for_retry: true, data }),
    }),
  };
}

/** PEER_PROJECT is the project's id. Its server manages endpoints, and its agent takes events. */
export async function convoyTarget(): Promise<Target> {
  const project = `/api/v1/projects/${setting('PEER_PROJECT')}`;
  const { api } = await reach("Convoy's server", 5005, '/healthz', project);
  const agent = await reach("Convoy's agent", 5008, '/healthz');
  // Convoy hashes a project's key anew for each request. A login from its configuration, in base64, costs far less.
  const { PEER_BASIC } = process.env;
  const authorization = PEER_BASIC ? `Basic ${PEER_BASIC}` : agent.authorization;
  return {
    port: agent.port,
    children: [],
    async addTenant(tenant, endpoints) {
      for (const [index, { url }] of endpoints.entries()) {
        const name = `${nameOf(tenant)}-${index}`;
        const { data } = await api<{ data: { uid: string } }>('POST', '/endpoints', {
          name,
          url,
          owner_id: nameOf(tenant),
        });
        await api('POST', '/subscriptions', { name, endpoint_id: data.uid });
      }
    },
    one: ({ tenant, data }) => ({
      path: `${project}/events/fanout`,
      authorization,
      body: JSON.stringify({ owner_id: nameOf(tenant), event_type: TYPE, data }),
    }),
  };
}
