// Installs and builds whatever is out of date. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PNPM = 'pnpm@12.31.0';
const INSTALLED = 'node_modules/.installed';
const BUILT = 'node_modules/.built';

/** @param {string} command */
function run(command) {
  // With CI set, pnpm replaces a node_modules that npm made without asking.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(path: string) => number} */
const changedAt = (path) => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const sources = readdirSync(path).filter((name) => !['node_modules', 'generated', 'test'].includes(name));
  return Math.max(0, ...sources.map((name) => changedAt(join(path, name))));
};

/** @type {(stamp: string, inputs: string[]) => boolean} */
const isStale = (stamp, inputs) => inputs.some((input) => changedAt(input) > changedAt(stamp));

if (isStale(INSTALLED, ['pnpm-lock.yaml'])) {
  run(`npx --yes ${PNPM} install --frozen-lockfile --ignore-scripts --prod=false`);
  writeFileSync(INSTALLED, PNPM);
}
const sources = [INSTALLED, 'package.json', 'packages', 'services', 'prisma', 'scripts'];
if (process.argv.includes('--rebuild') || !existsSync('dist') || isStale(BUILT, sources)) {
  run('node --import tsx scripts/build.ts');
  writeFileSync(BUILT, '');
}
