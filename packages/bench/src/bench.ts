// Measures from the publish call to the receiver.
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
  wholeFrom,
} from './command.ts';
import type { Measurement } from './load/measure.ts';
import { headlineOf, type Results, resultTables, summarize } from './load/results.ts';
import { type ScenarioName, SCENARIOS } from './load/scenarios.ts';
import { SESSIONS } from './load/sessions.ts';
import { startSink } from './load/sink.ts';
import { describeMachine } from './machine.ts';
import { inSandbox } from './stack/sandbox.ts';

type TargetName = keyof typeof SESSIONS;

const options = toolCommand('bench', 'Measures throughput, latency, CPU and memory. Run it on a quiet machine.')
  .option('--targets <names>', `among ${namesIn(SESSIONS).join(', ')}`, someOf(SESSIONS), ['elido', 'relay'])
  .option('--scenarios <names>', 'each target runs those that apply to it', someOf(SCENARIOS), namesIn(SCENARIOS))
  .option('--runs <count>', 'of each scenario, after a warm-up', wholeFrom(1), 3)
  .option('--scale <factor>', "multiplies each scenario's events", positive, 1)
  .option('--dispatchers <count>', "Elido's", wholeFrom(1), 1)
  .parse()
  .opts<OutputOptions & Results['options'] & { targets: TargetName[]; scenarios: ScenarioName[] }>();

const { runs, scale, dispatchers } = options;
const all: Results = { machine: describeMachine(), options: { runs, scale, dispatchers }, results: [] };

async function runSession(target: TargetName, { scenarios, start }: (typeof SESSIONS)[TargetName][number]) {
  const chosen = options.scenarios.filter((name) => scenarios.includes(name));
  if (chosen.length === 0) return;
  await inSandbox(async (sandbox) => {
    const prepare = await start(sandbox, await startSink(sandbox), dispatchers);
    for (const name of chosen) {
      const measure = await prepare({ ...SCENARIOS[name], events: Math.ceil(SCENARIOS[name].events * scale) });
      const measurements: Measurement[] = [];
      while (measurements.length < runs) measurements.push(await measure());
      const result = summarize(target, name, measurements);
      progress(`${target} ${name}: ${JSON.stringify(headlineOf(result))}`);
      all.results.push(result);
      // What is measured so far outlives a failure or an interruption.
      save(options, all);
    }
  });
}

await runTool(async () => {
  for (const target of options.targets) for (const session of SESSIONS[target]) await runSession(target, session);
  if (all.results.length === 0) throw new Error('None of these scenarios applies to these targets.');
  report(options, all, resultTables(all.results));
  return all.results.every(({ target, missing, duplicates }) => target !== 'elido' || missing + duplicates === 0);
});
