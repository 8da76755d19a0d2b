import { statfsSync } from 'node:fs';
import { progress } from '../command.ts';
import { startSink } from '../load/sink.ts';
import type { Sandbox } from '../stack/sandbox.ts';
import { childrenOf, startStack } from '../stack/stack.ts';
import { lifetimePeakMb } from '../stack/usage.ts';
import { round } from '../statistics.ts';
import { elidoTarget } from '../targets/elido.ts';
import { dashboard } from './dashboard.ts';
import { countHanging, idle, load, recovery, retention, saturation, startHanging, sweep } from './load-steps.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';
import type { Size } from './sizes.ts';
import { msOf, type Trial } from './trial.ts';

/** In the order in which they run. Endpoints hang from `saturation` on. */
export const STEPS = { idle, dashboard, recovery, saturation, load, sweep, retention, routes };
export type StepName = keyof typeof STEPS;
const WITHOUT_HANGING: StepName[] = ['idle', 'dashboard', 'recovery'];

/** With room for sorting the indexes. */
const DISK_BYTES_FOR_DELIVERY = 1200;
const DISK_BYTES_FOR_WAL = 5e9;

function checkDisk(directory: string, size: Size) {
  const { bavail, bsize } = statfsSync(directory);
  const needed = size.log * DISK_BYTES_FOR_DELIVERY + DISK_BYTES_FOR_WAL;
  if (bavail * bsize < needed)
    throw new Error(`This size needs ${Math.ceil(needed / 1e9)} GB of free disk. TMPDIR chooses where.`);
}

/** Seeds a database of this size, and adds what each step measures on it to `figures`. */
export async function runSize(
  sandbox: Sandbox,
  size: Size,
  { steps, scale }: { steps: StepName[]; scale: number },
  figures: Record<string, number>,
): Promise<void> {
  checkDisk(sandbox.directory, size);
  const sink = await startSink(sandbox);
  const stack = await startStack(sandbox);
  const target = elidoTarget(stack, childrenOf(stack));
  const note: Trial['note'] = (name, value) => progress(`${name}: ${(figures[name] = round(value))}`);
  const trial: Trial = { stack, target, sink, size, scale, note };

  note('seeding, s', (await msOf(() => seed(stack, sink, size))) / 1000);
  note('seeded database, MB', (await stack.postgres.scalar('SELECT pg_database_size(current_database())')) / 1e6);
  const redisMb = async () => Number(await stack.redis.info('used_memory')) / 2 ** 20;
  note("Redis's data after seeding, MB", await redisMb());

  const notePeaks = (when: string) => {
    for (const child of target.children) note(`peak memory ${when}, MB: ${child.name}`, lifetimePeakMb(child));
  };
  let hanging: Promise<void> | undefined;
  for (const [name, step] of Object.entries(STEPS) as [StepName, typeof idle][]) {
    if (!steps.includes(name)) continue;
    if (!WITHOUT_HANGING.includes(name)) await (hanging ??= startHanging(trial));
    await step(trial);
    if (name === 'recovery') notePeaks('until the end of the recovery');
  }
  if (hanging) note('endpoints still hanging at the end', await countHanging(trial));
  notePeaks('overall');
  note("Redis's data at its peak, MB", Number(await stack.redis.info('used_memory_peak')) / 2 ** 20);
}
