// CPU time and memory, from Linux's /proc.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sum } from '../statistics.ts';
import type { Child } from './child.ts';

/** /proc counts time in hundredths of a second. */
const MICROS_PER_TICK = 10_000;

/** By role or store. Replicas are added up. */
export interface Usage {
  cpuMicros: Record<string, number>;
  peakMb: Record<string, number>;
}

/** A process can end between being listed and being read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields that follow the process's name: state, parent, and so on. */
const statOf = (pid: number) =>
  readProc(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);

const forksOf = (parent: number) =>
  readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && statOf(pid)[1] === parent);

/** With that of its forks, living or ended, which is where PostgreSQL works. */
const cpuMicrosOf = (pid: number) =>
  sum([pid, ...forksOf(pid)].flatMap((each) => statOf(each).slice(11, 15))) * MICROS_PER_TICK;

/** Its own peak, plus what its forks hold now, with the memory that they share counted once. */
function peakMbOf(pid: number): number {
  const kb = (of: number, field: string) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProc(`${of}/status`))?.[1] ?? 0);
  const forks = forksOf(pid);
  const shared = Math.max(0, ...forks.map((fork) => kb(fork, 'RssShmem')));
  return (kb(pid, 'VmHWM') + sum(forks.map((fork) => kb(fork, 'RssAnon'))) + shared) / 1024;
}

/** A meter resets its processes' peaks, so what they were is kept here. */
const earlierPeaks = new WeakMap<Child, number>();

export const lifetimePeakMb = (child: Child): number =>
  Math.max(earlierPeaks.get(child) ?? 0, child.pid ? peakMbOf(child.pid) : 0);

function machineBusyMicros(): number {
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0] = readProc('stat').split(/\s+/).slice(1).map(Number);
  return (user + nice + system + irq + softIrq) * MICROS_PER_TICK;
}

/**
 * Starts measuring, and returns how to read what has been used since. `load` is this process. With no children, as for
 * a target that someone else started, `machine` is everything else.
 */
export function startMeter(children: Child[]): () => Usage {
  if (!existsSync('/proc/stat')) throw new Error('CPU and memory are read from /proc, so this needs Linux.');

  function byRole(read: (pid: number) => number) {
    const totals: Record<string, number> = {};
    for (const { name, pid } of children) {
      if (!pid) throw new Error(`${name} has exited. Set KEEP_LOGS to a folder to see why.`);
      const role = name.replace(/-\d+$/, '');
      totals[role] = (totals[role] ?? 0) + read(pid);
    }
    return totals;
  }

  function cpuSoFar(): Record<string, number> {
    const { user, system } = process.cpuUsage();
    const load = user + system;
    return children.length > 0 ? { ...byRole(cpuMicrosOf), load } : { machine: machineBusyMicros() - load, load };
  }

  const before = cpuSoFar();
  for (const child of children) {
    earlierPeaks.set(child, lifetimePeakMb(child));
    // This resets the peak to what the process holds now.
    writeFileSync(`/proc/${child.pid}/clear_refs`, '5');
  }
  return () => ({
    cpuMicros: Object.fromEntries(Object.entries(cpuSoFar()).map(([role, now]) => [role, now - (before[role] ?? 0)])),
    peakMb: byRole(peakMbOf),
  });
}
