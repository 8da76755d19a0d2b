import type { describeMachine } from '../machine.ts';
import { median, round, sum } from '../statistics.ts';
import { type Row, table } from '../table.ts';
import type { Measurement } from './measure.ts';

export interface Spread {
  median: number;
  min: number;
  max: number;
}

/** All runs of one scenario on one target. CPU is their median, memory their highest, and the counts their sum. */
export interface Result extends Omit<Measurement, 'figures'> {
  target: string;
  scenario: string;
  figures: Partial<Record<keyof Measurement['figures'], Spread>>;
}

/** What `npm run bench -- --out` saves. */
export interface Results {
  machine: ReturnType<typeof describeMachine>;
  options: { runs: number; scale: number; dispatchers: number };
  results: Result[];
}

function combine<Value>(records: Partial<Record<string, number>>[], reduce: (values: number[]) => Value) {
  const valuesOf = (name: string) => records.map((record) => round(record[name] ?? 0));
  return Object.fromEntries(Object.keys(records[0] ?? {}).map((name) => [name, reduce(valuesOf(name))]));
}

export function summarize(target: string, scenario: string, runs: Measurement[]): Result {
  const all = <Key extends keyof Measurement>(key: Key) => runs.map((run) => run[key]);
  const middle = (values: number[]) => round(median(values));
  const spread = (values: number[]) => ({ median: middle(values), min: Math.min(...values), max: Math.max(...values) });
  return {
    target,
    scenario,
    figures: combine(all('figures'), spread),
    cpu_us: combine(all('cpu_us'), middle),
    peak_mb: combine(all('peak_mb'), (values) => Math.max(...values)),
    missing: sum(all('missing')),
    duplicates: sum(all('duplicates')),
  };
}

/** The figure that a scenario is about. */
export const headlineOf = ({ figures }: Result): Spread | undefined =>
  figures.p99_ms ?? figures.per_second ?? figures.published_per_second;

export function resultTables(results: Result[]): string {
  function titled(title: string, cells: (result: Result) => Row): string[] {
    const rows = results
      .filter((result) => Object.keys(cells(result)).length > 0)
      .map((result) => ({ target: result.target, scenario: result.scenario, ...cells(result) }));
    return rows.length > 0 ? [title, table(rows)] : [];
  }

  function speed(result: Result): Row {
    const { figures, scenario, missing, duplicates } = result;
    const relay = results.find((other) => other.target === 'relay' && other.scenario === scenario && other !== result);
    const [rate, ceiling] = [figures.per_second?.median, relay?.figures.per_second?.median];
    return {
      'delivered/s': rate,
      'published/s': figures.published_per_second?.median,
      'p50 ms': figures.p50_ms?.median,
      'p99 ms': figures.p99_ms?.median,
      lowest: headlineOf(result)?.min,
      highest: headlineOf(result)?.max,
      'of relay': rate && ceiling && Number((rate / ceiling).toFixed(2)),
      missing,
      duplicates,
    };
  }

  return [
    ...titled('Medians, with the lowest and highest rate or p99', speed),
    ...titled('CPU for each delivery, in µs', (result) => result.cpu_us),
    ...titled('Peak memory, in MB', (result) => result.peak_mb),
  ].join('\n\n');
}
