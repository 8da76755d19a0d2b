import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { checkMigrated, migrate } from '../src/index.ts';
import { MIGRATIONS, openEmptyStore } from './store.ts';

const { connection, database, close } = await openEmptyStore();
const laterRelease = await mkdtemp(join(tmpdir(), 'elido-migrations-'));
afterAll(() => Promise.all([close(), rm(laterRelease, { recursive: true })]));

test('a database is not ready until it is migrated; migrating twice at once, and again, applies each once', async () => {
  await expect(checkMigrated(database, MIGRATIONS)).rejects.toThrow('Run `elido-webhooks migrate`');
  const names = (await readdir(MIGRATIONS)).filter((name) => /^\d/.test(name));

  const applied = await Promise.all([migrate(connection, MIGRATIONS), migrate(connection, MIGRATIONS)]);
  expect(applied.flat()).toEqual(names);
  expect(await migrate(connection, MIGRATIONS)).toEqual([]);
  await expect(checkMigrated(database, MIGRATIONS)).resolves.toBeUndefined();
});

test('a migration that fails leaves nothing behind, so that the mended one applies', async () => {
  const name = '29990101000000_later';
  const script = join(laterRelease, name, 'migration.sql');
  await cp(MIGRATIONS, laterRelease, { recursive: true });
  await mkdir(join(laterRelease, name));

  await writeFile(script, 'CREATE TABLE later (id int); SELECT no_such_column FROM later;');
  await expect(migrate(connection, laterRelease)).rejects.toThrow('no_such_column');
  await expect(checkMigrated(database, laterRelease)).rejects.toThrow('not migrated');
  await writeFile(script, 'CREATE TABLE later (id int);');
  expect(await migrate(connection, laterRelease)).toContain(name);
});
