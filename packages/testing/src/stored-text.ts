import type { Db } from '@elido/db';

/** Every row of every table as text, in which to look for what must not be stored. */
export async function storedText(db: Db): Promise<string> {
  const tables = await db.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const selects = tables.map(({ name }) => `SELECT '${name}' || stored::text AS line FROM "${name}" stored`);
  return (await db.query<{ line: string }>(selects.join(' UNION ALL '))).map(({ line }) => line).join('\n');
}
