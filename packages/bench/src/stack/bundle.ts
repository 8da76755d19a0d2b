import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Sandbox } from './sandbox.ts';

/** Makes a script that plain Node runs, so that no TypeScript loader counts towards its time and memory. */
export async function bundle({ directory }: Sandbox, source: URL): Promise<string> {
  const entry = fileURLToPath(source);
  const outfile = join(directory, `${basename(entry, '.ts')}.mjs`);
  await build({ entryPoints: [entry], outfile, bundle: true, format: 'esm', platform: 'node', logLevel: 'error' });
  return outfile;
}
