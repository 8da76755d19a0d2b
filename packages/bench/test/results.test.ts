import { expect, test } from '@jest/globals';
import { drawChart } from '../src/chart/draw.ts';
import { type Result, resultTables, summarize } from '../src/load/results.ts';
import { describeMachine } from '../src/machine.ts';

const result = (target: string, rates: number[], missing = 0) =>
  summarize(
    target,
    'single',
    rates.map((rate) => ({
      figures: { per_second: rate },
      cpu_us: { ingest: rate / 10 },
      peak_mb: { ingest: rate / 10 },
      missing,
      duplicates: 0,
    })),
  );

const file = (...results: Result[]) => ({
  machine: describeMachine(),
  options: { runs: 1, scale: 1, dispatchers: 1 },
  results,
});

test('runs come down to their median and spread, their highest memory and all that was missing', () => {
  expect(result('elido', [10_000, 900, 2000], 1)).toMatchObject({
    figures: { per_second: { median: 2000, min: 900, max: 10_000 } },
    cpu_us: { ingest: 200 },
    peak_mb: { ingest: 1000 },
    missing: 3,
  });
  expect(result('elido', [1000, 2000]).figures.per_second?.median).toBe(1500);
});

test("the table gives each rate as a share of the relay's", () => {
  expect(resultTables([result('elido', [1000]), result('relay', [4000])])).toMatch(/elido .* 1,000 \| +0\.25 \|/);
});

test('the chart draws the latest result of each target, and flags one that lost deliveries', () => {
  const chart = drawChart([file(result('elido', [1111]), result('svix', [500], 1)), file(result('elido', [2222]))]);
  expect([...chart.matchAll(/>([\d,]+\*?)</g)].map(([, label]) => label)).toEqual(['2,222', '500*']);
  expect(() => drawChart([file(result('elido', [1]))])).toThrow('no result of a peer');
});
