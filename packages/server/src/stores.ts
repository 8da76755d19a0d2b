import { join } from 'node:path';
import { isLoopback } from '@elido/core';
import { type Database, openDatabase } from '@elido/db';
import { type Backend, embeddedBackend, openQueues, type Queues, redisBackend } from '@elido/queue';
import {
  type Environment,
  givenSettings,
  parseSettings,
  requireSettings,
  type Runtime,
  type Settings,
  startRuntime,
} from '@elido/runtime';
import type pg from 'pg';
import { readOwnSecrets } from './embedded/own-secrets.ts';

/** What a command has opened. It is closed in the opposite order, also when opening fails half way. */
export function closer() {
  const steps: (() => Promise<unknown>)[] = [];
  return {
    add: (step: () => Promise<unknown>) => void steps.push(step),
    async close() {
      for (let step; (step = steps.pop());) await step();
    },
  };
}
export type Closer = ReturnType<typeof closer>;

export interface Stores {
  settings: Settings;
  runtime: Runtime;
  connection: pg.PoolConfig;
  database: Database;
}

export const migrationsIn = (root: string): string => join(root, 'prisma', 'migrations');

/** The embedded store's own tokens and key, under those that the environment gives. */
async function embeddedSettings(environment: Environment, opened: Closer): Promise<Settings> {
  const { claimDataDir } = await import('./embedded/claim-data-dir.ts');
  const { DATA_DIR, HOST } = parseSettings(environment);
  opened.add(await claimDataDir(DATA_DIR));
  const ALLOWED_NETWORKS = isLoopback(HOST) ? '127.0.0.0/8,::1/128' : undefined;
  return parseSettings({ ALLOWED_NETWORKS, ...readOwnSecrets(DATA_DIR), ...givenSettings(environment) });
}

/** Opens PostgreSQL at DATABASE_URL, or else the embedded store. */
export async function openStores(name: string, environment: Environment, opened: Closer): Promise<Stores> {
  const given = parseSettings(environment);
  const settings = given.DATABASE_URL ? given : await embeddedSettings(environment, opened);
  const runtime = await startRuntime(name, settings, environment);
  opened.add(async () => runtime.tracing?.stop().catch(runtime.onError));

  let connection: pg.PoolConfig = { connectionString: settings.DATABASE_URL, fallback_application_name: name };
  if (!settings.DATABASE_URL) {
    const { openEmbeddedStore } = await import('./embedded/open-store.ts');
    const store = await openEmbeddedStore(settings.DATA_DIR, runtime.onError);
    opened.add(store.close);
    connection = store.connection;
  }
  const database = openDatabase({ ...connection, max: settings.DATABASE_POOL_SIZE }, runtime.onError);
  opened.add(database.close);
  return { settings, runtime, connection, database };
}

async function openBackend({ settings, connection, runtime }: Stores): Promise<Backend> {
  if (!settings.DATABASE_URL && !settings.REDIS_URL) return embeddedBackend(connection, runtime.onError);
  const {
    REDIS_URL: url,
    REDIS_PREFIX: prefix,
    REDIS_SENTINELS: sentinels,
    REDIS_SENTINEL_PASSWORD: sentinelPassword,
  } = requireSettings(settings, ['REDIS_URL']);
  return redisBackend({ url, prefix, sentinels, sentinelPassword }, runtime.onError);
}

export async function openQueuesOf(stores: Stores, opened: Closer): Promise<Queues> {
  const queues = openQueues(await openBackend(stores));
  opened.add(queues.close);
  return queues;
}
