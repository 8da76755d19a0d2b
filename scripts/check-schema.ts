// Fails unless the migrations make the same tables, columns and indexes as prisma/schema.prisma describes.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { migrate, NO_FILTERS, openSchemaEngine } from '../packages/db/src/index.ts';
import { migrationsIn, openEmbeddedStore } from '../packages/server/src/index.ts';

const DESCRIBE = `
  SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, 'nullable:', is_nullable, column_default) AS line
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND table_name <> '_prisma_migrations'
  UNION ALL
  SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`;

const path = 'prisma/schema.prisma';
const content = readFileSync(path, 'utf8');
const directory = mkdtempSync(join(tmpdir(), 'elido-schema-'));
const store = await openEmbeddedStore(directory, console.error);
const pool = new pg.Pool(store.connection);
const describe = async () => (await pool.query<{ line: string }>(DESCRIBE)).rows.map(({ line }) => line);

try {
  await migrate(store.connection, migrationsIn('.'));
  const migrated = await describe();

  const engine = await openSchemaEngine(pool, [[path, content]]);
  const to = { tag: 'schemaDatamodel' as const, files: [{ path, content }] };
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to,
    script: true,
    exitCode: null,
    filters: NO_FILTERS,
  });
  await pool.query(`DROP SCHEMA public CASCADE; ${stdout ?? ''}`);
  const described = await describe();

  const differences = [
    ...migrated.filter((line) => !described.includes(line)).map((line) => `Only in the migrations: ${line}`),
    ...described.filter((line) => !migrated.includes(line)).map((line) => `Only in the schema: ${line}`),
  ];
  console.log(
    differences.join('\n') || `The schema and the migrations agree on ${migrated.length} columns and indexes.`,
  );
  process.exitCode = differences.length > 0 ? 1 : 0;
} finally {
  await pool.end();
  await store.close();
  rmSync(directory, { recursive: true });
}
