// Breaks a running product at random, under load, and then checks that nothing was lost.
import { randomInt } from 'node:crypto';
import { type ChaosOptions, runChaos } from './chaos/run.ts';
import { RULES } from './chaos/violations.ts';
import { namesIn, type OutputOptions, positive, progress, report, runTool, toolCommand, wholeFrom } from './command.ts';
import { inSandbox } from './stack/sandbox.ts';
import { table } from './table.ts';

const options = toolCommand(
  'chaos',
  'Injects faults under load, then reconciles what was accepted, received and logged.',
)
  .option('--seed <number>', 'chooses the faults, the edits and the load', wholeFrom(0), randomInt(1_000_000))
  .option('--faults <count>', 'spread evenly over the run', wholeFrom(0), 200)
  .option('--events <count>', 'to publish', wholeFrom(1), 500_000)
  .option('--rate <number>', 'events a second', positive, 1100)
  .parse()
  .opts<ChaosOptions & OutputOptions>();

await runTool(async () => {
  progress(`seed ${options.seed}`);
  const result = await inSandbox((sandbox) => runChaos(sandbox, options));
  const broken = namesIn(RULES).map((rule) => ({ rule, ...result.violations[rule] }));
  const parts = [
    table(Object.entries(result.totals).map(([total, value]) => ({ total: total.replaceAll('_', ' '), value }))),
    table(result.by_fault),
    table(broken.map(({ rule, count }) => ({ violation: RULES[rule], count }))),
    broken.flatMap(({ rule, examples }) => examples.map((example) => `${rule}: ${example}`)).join('\n'),
  ];
  report(options, result, parts.filter(Boolean).join('\n\n'));
  return broken.every(({ count }) => count === 0);
});
