import { execFile } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { promisify } from 'node:util';
import { startProduct, throwawayStores } from '@elido/testing';
import { afterAll, expect, test } from '@jest/globals';

const [live, backup] = [await throwawayStores(), await throwawayStores()];
const product = await startProduct(live.environment);
afterAll(async () => {
  await product.stop();
  await Promise.all([live.remove(), backup.remove()]);
});

async function copyDatabase(from: string, to: string) {
  const direct = (url: string) =>
    Object.assign(new URL(process.env.TEST_DIRECT_DATABASE_URL ?? url), { pathname: new URL(url).pathname }).href;
  const script = 'pg_dump --format=custom "$0" | pg_restore --no-owner --exit-on-error --dbname "$1"';
  await promisify(execFile)('sh', ['-c', script, direct(from), direct(to)]);
}

/** The embedded store's folder can only be copied while nothing runs on it. */
async function copyFolder(from: string, to: string) {
  const aside = await throwawayStores();
  await product.restart(aside.environment);
  await cp(from, to, { recursive: true });
  await product.restart(live.environment);
  await aside.remove();
}

test('a restored backup sends what was pending under its old id, and hands out no id twice', async () => {
  const { workspace, receiver, endpoint } = await product.setUp();
  const idsOf = (from: number) =>
    receiver.requests.slice(from).map(({ headers }) => Number(headers['x-webhook-delivery']));
  await workspace.update(endpoint, { is_active: false });
  await workspace.api('POST', `/${endpoint.id}/test`);

  const { DATABASE_URL, DATA_DIR = '' } = backup.environment;
  if (DATABASE_URL) await copyDatabase(live.environment.DATABASE_URL ?? '', DATABASE_URL);
  else await copyFolder(live.environment.DATA_DIR ?? '', DATA_DIR);

  await workspace.update(endpoint, { is_active: true });
  await workspace.publishMany(200);
  await receiver.got(201);
  const [pendingId, ...lostIds] = idsOf(0).sort((a, b) => a - b);

  // Redis is left as it is, as it would be.
  await product.restart({ DATABASE_URL, DATA_DIR });
  expect(await workspace.log(endpoint)).toMatchObject([{ id: pendingId, status: 'pending' }]);
  await workspace.update(endpoint, { is_active: true });
  await workspace.publishMany(200);
  await receiver.got(402);

  const [repeatedId, ...newIds] = idsOf(201).sort((a, b) => a - b);
  expect(repeatedId).toBe(pendingId);
  expect(new Set(newIds).size).toBe(200);
  expect(Math.min(...newIds)).toBeGreaterThan(Math.max(...lostIds));
}, 120_000);
