import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import type pg from 'pg';

interface Bindings {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: object): void;
}

/** Node's own types leave WebAssembly to the browser's. */
declare const WebAssembly: {
  instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

export const NO_FILTERS = { externalTables: [], externalEnums: [] };

let loaded: Promise<Bindings> | undefined;

async function load(): Promise<Bindings> {
  const bindings = (await import('@prisma/schema-engine-wasm/schema_engine_bg')) as unknown as Bindings;
  const script = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const bytes = await readFile(script.replace(/\.js$/, '.wasm'));
  // The engine never clears the 10 s timer of its advisory lock, which would keep a finished process alive.
  const setTimer = Object.keys(bindings).find((name) => name.startsWith('__wbg_setTimeout_')) ?? '';
  const imports = { ...bindings, [setTimer]: (run: () => void, ms: number) => setTimeout(run, ms).unref() };
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': imports });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings;
}

/** Prisma's schema engine, in the WebAssembly build, which needs no download. */
export async function openSchemaEngine(
  pool: pg.Pool,
  datamodels?: [path: string, content: string][],
): Promise<SchemaEngine> {
  const factory = new PrismaPg(pool);
  const connect = factory.connect.bind(factory);
  // The adapter would split a script at every semicolon, also inside a comment or a DO block.
  const executeScript = async (script: string) => void (await pool.query(script));
  factory.connect = async () => Object.assign(await connect(), { executeScript });

  const { SchemaEngine: engine } = await (loaded ??= load());
  return engine.new({ datamodels }, () => undefined, bindMigrationAwareSqlAdapterFactory(factory));
}
