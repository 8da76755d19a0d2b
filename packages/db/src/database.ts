import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { type Prisma, PrismaClient } from './generated/client.ts';

const CONNECT_TIMEOUT_MS = 3000;
/** Past this a connection counts as dead, and is replaced. */
const QUERY_TIMEOUT_MS = 15_000;
const TRANSACTION_TIMEOUT_MS = 30_000;

/** The database, or one transaction in it. Every verb of this package takes one first. */
export interface Db {
  prisma: Prisma.TransactionClient;
  /** Bigints come back as numbers, as every id is below 2^53. */
  query: <Row>(text: string, values?: unknown[]) => Promise<Row[]>;
}

export interface Database extends Db {
  transaction: <Result>(work: (tx: Db) => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

/** A failure of PostgreSQL, or of the way to it. */
export class StoreError extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as { message: string; code?: string };
    // The cause is left behind: its details can quote a row, or the connection's password.
    super(`PostgreSQL: ${message || code}`.trim());
  }
}

/** pg gives these no code, so Prisma passes them on as they are. */
const LOST_CONNECTION =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying|Client .* not queryable)/;

export function isStoreError(error: unknown): boolean {
  const { name, message, syscall } = error as NodeJS.ErrnoException;
  const isFromPrisma = /^(PrismaClient(?!Validation)|DriverAdapterError)/.test(name);
  return error instanceof StoreError || isFromPrisma || LOST_CONNECTION.test(message) || syscall === 'connect';
}

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

function inTransaction(prisma: Prisma.TransactionClient): Db {
  const toNumber = ([name, value]: [string, unknown]) => [name, typeof value === 'bigint' ? Number(value) : value];
  return {
    prisma,
    async query<Row>(text: string, values: unknown[] = []) {
      const rows = await prisma.$queryRawUnsafe<object[]>(text, ...values);
      return rows.map((row) => Object.fromEntries(Object.entries(row).map(toNumber)) as Row);
    },
  };
}

export function openDatabase(connection: pg.PoolConfig, onError: (error: Error) => void): Database {
  const pool = new pg.Pool({
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    ...connection,
  });
  pool.on('error', (error) => onError(new StoreError(error)));
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), errorFormat: 'minimal' });
  const asStoreError = (error: unknown): never => {
    throw new StoreError(error);
  };

  return {
    prisma,
    query: async <Row>(text: string, values?: unknown[]) =>
      (await pool.query({ text, values, types }).catch(asStoreError)).rows as Row[],
    transaction: (work) =>
      prisma.$transaction(
        async (client) => {
          const tx = inTransaction(client);
          // A process that freezes in here must not keep its locks.
          await tx.query(`SELECT set_config('idle_in_transaction_session_timeout', '10s', true)`);
          return work(tx);
        },
        { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
      ),
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

/** Runs `work` in a transaction that is alone in changing this workspace's endpoints and access. */
export function changeWorkspace<Result>(database: Database, workspaceId: number, work: (tx: Db) => Promise<Result>) {
  return database.transaction(async (tx) => {
    await tx.query('SELECT pg_advisory_xact_lock($1::bigint)::text', [workspaceId]);
    return work(tx);
  });
}
