export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const ascending = (values: readonly number[]) => values.toSorted((a, b) => a - b);

/** The value that `share` of all are below. NaN if there are none. */
export const percentile = (values: readonly number[], share: number): number =>
  ascending(values)[Math.min(Math.floor(values.length * share), values.length - 1)] ?? NaN;

export function median(values: readonly number[]): number {
  const middle = ascending(values).slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return sum(middle) / middle.length;
}

/** Whole from 100 up, and to three digits below that. */
export const round = (value: number): number => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
