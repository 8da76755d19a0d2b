// Measures the same things on databases of several sizes.
import {
  namesIn,
  type OutputOptions,
  positive,
  progress,
  report,
  runTool,
  save,
  someOf,
  toolCommand,
} from './command.ts';
import { describeMachine } from './machine.ts';
import { runSize, type StepName, STEPS } from './scale/run.ts';
import { type SizeName, SIZES } from './scale/sizes.ts';
import { inSandbox } from './stack/sandbox.ts';
import { table } from './table.ts';

const options = toolCommand('scale', 'Seeds databases of several sizes, and times the same work on each.')
  .option('--sizes <names>', 'large has 10 million deliveries, and needs 17 GB of disk', someOf(SIZES), namesIn(SIZES))
  .option('--steps <names>', 'what to measure', someOf(STEPS), namesIn(STEPS))
  .option('--scale <factor>', 'multiplies the events that the steps publish', positive, 1)
  .parse()
  .opts<OutputOptions & { sizes: SizeName[]; steps: StepName[]; scale: number }>();

const result = {
  machine: describeMachine(),
  scale: options.scale,
  sizes: {} as Record<string, Record<string, number>>,
};

function compareSizes(): string {
  const columns = Object.entries(result.sizes);
  const [[firstSize, first] = ['', {}], [lastSize, last] = ['', {}]] = [columns[0], columns.at(-1)];
  const rows = Object.entries(first).map(([figure, base]) => ({
    figure,
    ...Object.fromEntries(columns.map(([size, figures]) => [size, figures[figure]])),
    [`${lastSize} / ${firstSize}`]:
      columns.length > 1 && base ? Number(((last[figure] ?? 0) / base).toFixed(2)) : undefined,
  }));
  return table(rows);
}

await runTool(async () => {
  for (const size of options.sizes) {
    progress(`size ${size}: ${JSON.stringify(SIZES[size])}`);
    const figures = (result.sizes[size] = {});
    // What is measured so far outlives a failure.
    await inSandbox((sandbox) => runSize(sandbox, SIZES[size], options, figures)).finally(() => save(options, result));
  }
  report(options, result, compareSizes());
  return true;
});
