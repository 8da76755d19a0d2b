import { join } from 'node:path';
import { openEmbeddedStore } from '@elido/server';
import { ROOT, throwawayStores } from '@elido/testing';
import { openDatabase } from '../src/index.ts';

export const MIGRATIONS = join(ROOT, 'prisma', 'migrations');

/** An empty database with no service on it, so that nothing happens unless a test does it. */
export async function openEmptyStore() {
  const { environment, remove } = await throwawayStores();
  const { DATA_DIR, DATABASE_URL } = environment;
  const ignore = () => undefined;
  const embedded = DATA_DIR ? await openEmbeddedStore(DATA_DIR, ignore) : undefined;
  const connection = embedded?.connection ?? { connectionString: DATABASE_URL };
  const database = openDatabase(connection, ignore);
  async function close() {
    await database.close();
    await embedded?.close();
    await remove();
  }
  return { connection, database, close };
}
