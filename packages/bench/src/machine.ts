import { availableParallelism, cpus, totalmem } from 'node:os';

/** What a figure was measured on. */
export const describeMachine = () => ({
  date: new Date().toISOString(),
  cpu: cpus()[0]?.model ?? 'unknown',
  cores: availableParallelism(),
  memory_gb: Math.round(totalmem() / 2 ** 30),
  node: process.version,
});
