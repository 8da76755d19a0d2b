import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import * as db from '../src/index.ts';
import { fixtures } from './fixtures.ts';
import { MIGRATIONS, openEmptyStore } from './store.ts';

const FIRST_RELEASE = ['migration_lock.toml', '20270102000000_init'];

const { connection, database, close } = await openEmptyStore();
const firstMigrations = await mkdtemp(join(tmpdir(), 'elido-migrations-'));
afterAll(() => Promise.all([close(), rm(firstMigrations, { recursive: true })]));

test("the first release's pending deliveries are counted, swept and finished after an upgrade", async () => {
  for (const name of FIRST_RELEASE) await cp(join(MIGRATIONS, name), join(firstMigrations, name), { recursive: true });
  await db.migrate(connection, firstMigrations);
  const { publish, settle, withDeliveries } = fixtures(database);
  const endpoint = await withDeliveries(2, 'delivered');
  await publish(endpoint, 3);

  await db.migrate(connection, MIGRATIONS);
  expect(await db.listBacklogs(database, 1)).toMatchObject([{ endpoint_id: endpoint.id, pending: 3 }]);
  expect(await db.readOverdue(database, 0)).toMatchObject({ endpointIds: [endpoint.id] });

  await settle(endpoint, 'failed');
  expect(await db.listBacklogs(database, 1)).toEqual([]);
  const { totals } = await db.readStats(database, endpoint.id, new Date(0), new Date());
  expect(totals).toEqual({ delivered: 2, failed: 3, pending: 0 });
});
