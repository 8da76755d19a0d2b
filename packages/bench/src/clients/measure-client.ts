import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '@elido/testing';
import { type Measurement, perItem } from '../load/measure.ts';
import { newTenant } from '../load/publish.ts';
import type { ClientScenario } from '../load/scenarios.ts';
import { bundle } from '../stack/bundle.ts';
import { run } from '../stack/programs.ts';
import type { Sandbox } from '../stack/sandbox.ts';
import { childrenOf, type Stack } from '../stack/stack.ts';
import { startMeter } from '../stack/usage.ts';
import { linkEvent } from './import-job.ts';

async function argumentsOf(sandbox: Sandbox, { client, events, isOrdered }: ClientScenario, workspaceId: number) {
  const flags = isOrdered ? [] : ['--unordered'];
  if (client !== 'cli')
    return [
      await bundle(sandbox, new URL(`${client}.ts`, import.meta.url)),
      String(workspaceId),
      String(events),
      ...flags,
    ];
  const file = join(sandbox.directory, 'links.jsonl');
  const lines = Array.from({ length: events }, (_, seq) => JSON.stringify(linkEvent(workspaceId, seq)));
  await writeFile(file, lines.join('\n'));
  return [join(ROOT, 'dist/elido.js'), 'events', 'publish', file, ...flags];
}

/** Times a client process from its start to its exit, and counts what it left in the store. */
export async function measureClient(sandbox: Sandbox, stack: Stack, scenario: ClientScenario): Promise<Measurement> {
  const { events } = scenario;
  const workspaceId = newTenant();
  const reporter = await bundle(sandbox, new URL('report-usage.ts', import.meta.url));
  const args = ['--import', reporter, ...(await argumentsOf(sandbox, scenario, workspaceId))];
  const env = { ELIDO_INGEST_URL: stack.ingestUrl, ELIDO_INGEST_TOKEN: stack.ingestToken };

  const readUsage = startMeter(childrenOf(stack));
  const startedAt = performance.now();
  const { stderr } = await run(process.execPath, args, { env });
  const seconds = (performance.now() - startedAt) / 1000;
  const { cpuMicros, peakMb } = readUsage();

  const own = JSON.parse(stderr.slice(stderr.lastIndexOf('\n'))) as { cpuMicros: number; peakMb: number };
  const [{ stored, different } = { stored: 0, different: 0 }] = await stack.postgres.query<{
    stored: number;
    different: number;
  }>(
    `SELECT count(*) AS stored, count(DISTINCT split_part(split_part(body, '"seq":', 2), ',', 1)) AS different
     FROM events WHERE workspace_id = $1`,
    [workspaceId],
  );
  return {
    figures: { published_per_second: events / seconds },
    cpu_us: perItem({ ...cpuMicros, client: own.cpuMicros }, events),
    peak_mb: { ...peakMb, client: own.peakMb },
    missing: events - different,
    duplicates: stored - different,
  };
}
