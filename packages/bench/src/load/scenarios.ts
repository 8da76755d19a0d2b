import type { EndpointConfig } from '@elido/core';
import type { Receiving } from './sink.ts';

export interface Load extends Receiving {
  tenants: number;
  /** For each tenant. */
  endpoints: number;
  /** How many of a tenant's endpoints match each event, if not all. They are the first ones. */
  matching?: number;
  configOf?: (endpoint: number) => EndpointConfig;
  events: number;
  /** Events in a request, where the target takes batches. */
  batch?: number;
  /** Of each link's title. */
  bytes?: number;
  /** Publish at this pace and measure the wait, instead of as fast as the target answers. */
  perSecond?: number;
}

export interface LoadScenario extends Load {
  /** Published first, and left hanging. */
  beside?: Load;
}

/** A bulk import by a client process, into a workspace that has no endpoint. */
export interface ClientScenario {
  client: 'raw' | 'sdk' | 'cli';
  /** Order within a workspace allows one batch in flight. Without it there are four. */
  isOrdered: boolean;
  events: number;
}

export type Scenario = LoadScenario | ClientScenario;

const SINGLE = { tenants: 50, endpoints: 1, events: 20_000 };
const IMPORTED_LINKS = 100_000;

export const SCENARIOS = {
  single: SINGLE,
  fanout: { tenants: 10, endpoints: 10, events: 3000 },
  batch: { ...SINGLE, events: 30_000, batch: 100 },
  wide: { ...SINGLE, tenants: 3000, events: 15_000 },
  large: { ...SINGLE, events: 3000, bytes: 64_000 },
  slow: { ...SINGLE, events: 15_000, delayMs: 250 },
  https: { ...SINGLE, isHttps: true },
  latency: { ...SINGLE, events: 2000, perSecond: 200 },
  ordered: { ...SINGLE, configOf: () => ({ ordered: true }) },
  filter: {
    ...SINGLE,
    endpoints: 10,
    matching: 1,
    configOf: (endpoint) => ({ filter: { tags: 'email', domain_id: [12 + endpoint, 100 + endpoint] } }),
  },
  isolation: {
    ...SINGLE,
    events: 2400,
    perSecond: 200,
    beside: { tenants: 20, endpoints: 10, events: 2000, delayMs: 'hang' },
  },
  raw: { client: 'raw', isOrdered: true, events: IMPORTED_LINKS },
  sdk: { client: 'sdk', isOrdered: true, events: IMPORTED_LINKS },
  cli: { client: 'cli', isOrdered: true, events: IMPORTED_LINKS },
  'raw-unordered': { client: 'raw', isOrdered: false, events: IMPORTED_LINKS },
  'sdk-unordered': { client: 'sdk', isOrdered: false, events: IMPORTED_LINKS },
  'cli-unordered': { client: 'cli', isOrdered: false, events: IMPORTED_LINKS },
  embedded: { ...SINGLE, events: 5000 },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;
