/** A choice of time: one of `PERIODS`, or empty for any. `since` and `until` count only when it is custom. */
export type Period = Record<'time' | 'since' | 'until', string>;

export const PERIODS = [
  ['1h', 'Last hour', 1],
  ['24h', 'Last 24 hours', 24],
  ['7d', 'Last 7 days', 7 * 24],
  ['30d', 'Last 30 days', 30 * 24],
  ['custom', 'Custom…', undefined],
] as const;

/** The period as the API takes it. */
export function windowOf({ time, since, until }: Period, now: number): { since?: string; until?: string } {
  if (time === 'custom') return { since: since || undefined, until: until || undefined };
  const hours = PERIODS.find(([name]) => name === time)?.[2];
  return hours ? { since: new Date(now - hours * 3_600_000).toISOString() } : {};
}
