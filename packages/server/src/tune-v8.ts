import { setFlagsFromString } from 'node:v8';
import type { ServiceName } from './services.ts';

const FOR_ALL = [
  // On a large machine V8 lets garbage grow to four times what is alive. Twice keeps a service small.
  '--heap-growing-percent=100',
  // After one burst V8 would allocate every request in its old generation, which costs a dispatcher a quarter of its CPU.
  '--no-allocation-site-pretenuring',
  // Under load the other cores are busy too, and a collection would wait for its helpers to get one.
  '--no-parallel-scavenge',
];

/** Optimizing Prisma's WebAssembly takes more memory and CPU than it ever saves. The embedded store's is worth it. */
const FOR_A_SERVICE = ['--liftoff-only'];

/** Little of what ingest allocates lasts. Any lower, and the buffers of large events keep it collecting. */
const FOR_INGEST = ['--heap-growing-percent=80'];

/** The API is not on the path of an event, so it collects more often to stay small. */
const FOR_THE_API = ['--heap-growing-percent=30', '--semi-space-growth-factor=1'];

const FOR_COMMAND = new Map<string, string[]>(
  Object.entries({
    ingest: [...FOR_A_SERVICE, ...FOR_INGEST],
    dispatcher: FOR_A_SERVICE,
    api: [...FOR_A_SERVICE, ...FOR_THE_API],
  } satisfies Record<ServiceName, string[]>),
);

export function tuneV8(command = ''): void {
  for (const flag of [...FOR_ALL, ...(FOR_COMMAND.get(command) ?? [])]) setFlagsFromString(flag);
}
