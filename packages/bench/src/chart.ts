// Draws the chart of docs/performance.md.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { drawChart } from './chart/draw.ts';
import { runTool } from './command.ts';
import type { Results } from './load/results.ts';

const command = new Command('npm run chart --')
  .description('Draws Elido beside its peers.')
  .argument('<files...>', 'results saved by npm run bench -- --out')
  .option('--out <file>', 'where to write it', 'docs/images/performance.svg')
  .parse();
const { out } = command.opts<{ out: string }>();

async function readResults(path: string): Promise<Results> {
  const text = await readFile(path, 'utf8');
  if (!text.includes('"results":')) throw new Error(`${path} holds no results of npm run bench.`);
  return JSON.parse(text) as Results;
}

await runTool(async () => {
  const chart = drawChart(await Promise.all(command.args.map(readResults)));
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, chart);
  console.log(`Drew ${out}.`);
  return true;
});
