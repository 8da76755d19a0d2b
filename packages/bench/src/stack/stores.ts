import { chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, LOOPBACK } from './ports.ts';
import { findProgram, run } from './programs.ts';
import type { Sandbox } from './sandbox.ts';

/** Commits are durable, and the server is not on UTC, as many real ones are not. */
const POSTGRES_SETTINGS = [
  `listen_addresses=${LOOPBACK}`,
  'shared_buffers=512MB',
  'max_wal_size=4GB',
  'max_connections=250',
  'timezone=Europe/Rome',
];

export const databaseUrl = (port: number): string => `postgresql://postgres@${LOOPBACK}:${port}/postgres`;
export const redisUrl = (port: number): string => `redis://${LOOPBACK}:${port}`;

const succeeds = (work: Promise<unknown>) => work.then(Boolean, () => false);

/** PostgreSQL refuses to run as root. */
async function postgresOwner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

export async function startPostgres({ directory, start }: Sandbox) {
  const [initdb, file] = [findProgram('initdb', 'postgresql'), findProgram('postgres', 'postgresql')];
  const data = join(directory, 'postgres');
  const owner = await postgresOwner();
  mkdirSync(data);
  if (owner) chownSync(data, owner.uid, owner.gid);
  const options = { ...owner, cwd: data };
  await run(initdb, ['-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--no-sync', data], options);
  const port = await freePort();

  /** Each call has a connection of its own, so it works across crashes. Bigints come back as numbers. */
  async function query<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    const client = new pg.Client(databaseUrl(port)).on('error', () => undefined);
    client.setTypeParser(pg.types.builtins.INT8, Number);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows as Row[];
  }

  /** The one value of a query's one row. */
  const scalar = async (text: string, values?: unknown[]) =>
    Number(Object.values((await query<object>(text, values))[0] ?? {})[0]);

  const child = await start({
    name: 'postgres',
    file,
    args: ['-D', data, '-p', port, '-k', '', ...POSTGRES_SETTINGS.flatMap((setting) => ['-c', setting])],
    options,
    isUp: () => succeeds(query('SELECT')),
    crashSignal: 'SIGQUIT',
  });
  return { child, port, query, scalar };
}

export async function startRedis({ directory, start }: Sandbox) {
  const [file, cli] = [findProgram('redis-server', 'redis-server'), findProgram('redis-cli', 'redis-server')];
  const port = await freePort();
  const command = async (...words: string[]) => (await run(cli, ['-u', redisUrl(port), '-e', ...words])).stdout;
  const child = await start({
    name: 'redis',
    file,
    args: ['--port', port, '--bind', LOOPBACK, '--save', '', '--dir', directory],
    isUp: () => succeeds(command('PING')),
  });
  const info = async (field: string) => new RegExp(`^${field}:(.*)`, 'm').exec(await command('INFO'))?.[1] ?? '';
  return { child, port, command, info };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
export type Redis = Awaited<ReturnType<typeof startRedis>>;
