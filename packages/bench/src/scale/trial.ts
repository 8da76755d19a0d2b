import type { Sink } from '../load/sink.ts';
import type { Stack } from '../stack/stack.ts';
import { median } from '../statistics.ts';
import type { Target } from '../targets/target.ts';
import type { Size } from './sizes.ts';

/** A seeded, running product, and where to put what is measured on it. */
export interface Trial {
  stack: Stack;
  target: Target;
  sink: Sink;
  size: Size;
  /** Multiplies the events that a step publishes. */
  scale: number;
  /** The name includes the unit. */
  note: (name: string, value: number) => void;
}

const WARM_UPS = 3;
const SAMPLES = 15;

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median of several samples. Each is told its number. */
export async function typical(sample: (index: number) => Promise<number>): Promise<number> {
  const samples = [];
  for (let index = 0; index < WARM_UPS + SAMPLES; index++) samples.push(await sample(index));
  return median(samples.slice(WARM_UPS));
}
