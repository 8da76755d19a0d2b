import { setTimeout as sleep } from 'node:timers/promises';
import { idAt } from '@elido/core';
import { openDatabase, readOverdue } from '@elido/db';
import { type Measurement, prepare } from '../load/measure.ts';
import { newTenant, publish } from '../load/publish.ts';
import { type Load, SCENARIOS } from '../load/scenarios.ts';
import { startMeter } from '../stack/usage.ts';
import { databaseUrl } from '../stack/stores.ts';
import { median, sum } from '../statistics.ts';
import { apiAt } from '../targets/target.ts';
import { untilGently } from '../until-gently.ts';
import { daysAgo, expiredPlan, FAILING, FIRST_COPY, HANGING } from './plans.ts';
import { fillStatements } from './seed-rows.ts';
import { copyEndpoint } from './seed.ts';
import { msOf, type Trial, typical } from './trial.ts';

const SETTLE_MS = 25_000;
const BACKGROUND_TIMEOUT_MS = 900_000;
const IDLE_MS = 15_000;
const SATURATION_READINGS = 10;
const SATURATION_EVERY_MS = 3000;
const HANGING_IN_WORKSPACE = 10;
/** Enough to keep them hanging for minutes: some for each, and some more for the few to share. */
const HANGING_DELIVERIES = { each: 60, shared: 30_000 };
const EXPIRED_EVENTS = 1_000_000;
const IMPORTED_EVENTS = 200_000;
const NEIGHBOUR: Load = { ...SCENARIOS.latency, events: 1000 };

/** As `prepare`, but a delivery that is missing or repeated fails the run. */
async function prepareChecked(
  { target, sink, scale }: Trial,
  load: Load,
): Promise<() => Promise<Measurement['figures'] & { cpu_us: number }>> {
  const measure = await prepare(target, sink, { ...load, events: Math.ceil(load.events * scale) });
  return async () => {
    const { figures, cpu_us: byProcess, missing, duplicates } = await measure();
    if (missing + duplicates > 0) throw new Error(`${missing} deliveries were missing, and ${duplicates} repeated.`);
    return { ...figures, cpu_us: sum(Object.values({ ...byProcess, load: 0 })) };
  };
}

export async function idle({ target, note }: Trial): Promise<void> {
  // A new process goes on compiling and collecting for a while.
  await sleep(SETTLE_MS);
  const readUsage = startMeter(target.children);
  await sleep(IDLE_MS);
  const { ingest = 0, api = 0, dispatcher = 0, postgres = 0, redis = 0 } = readUsage().cpuMicros;
  const percent = (micros: number) => micros / (IDLE_MS * 10);
  note('idle CPU, % of a core: the three services', percent(ingest + api + dispatcher));
  note('idle CPU, % of a core: PostgreSQL and Redis', percent(postgres + redis));
}

/** Recovers the failing endpoint's whole log, and keeps measuring a neighbour until all of it is delivered. */
export async function recovery(trial: Trial): Promise<void> {
  const { stack, note } = trial;
  const measureNeighbour = await prepareChecked(trial, NEIGHBOUR);
  note('neighbour before a recovery, p99 ms', (await measureNeighbour()).p99_ms ?? NaN);

  const api = apiAt(`${stack.apiUrl}/v1/workspaces/${FAILING}/webhooks/${FAILING}`, stack.adminToken);
  const has = async (status: string) =>
    (await api<unknown[]>('GET', `/deliveries?status=${status}&limit=1`)).length > 0;
  const isRecovered = async () => !(await has('failed')) && !(await has('pending'));
  const recover = async () => {
    const { id } = await api<{ id: number }>('POST', '/recover', { since: daysAgo(30) });
    await untilGently('the recovery to end', isRecovered, BACKGROUND_TIMEOUT_MS);
    return id;
  };

  const waits: number[] = [];
  const startedAt = performance.now();
  let seconds = 0;
  const recovered = recover().finally(() => (seconds = (performance.now() - startedAt) / 1000));
  const watchNeighbour = async () => {
    while (!seconds) waits.push((await measureNeighbour()).p99_ms ?? NaN);
  };
  const [id] = await Promise.all([recovered, watchNeighbour()]);
  const { retried } = await api<{ retried: number }>('GET', `/recoveries/${id}`);
  note('recovery, deliveries', retried);
  note('recovery, delivered/s', retried / seconds);
  note('neighbour during it, worst p99 ms of any 5 s', Math.max(...waits));
}

export async function startHanging({ stack, target, size }: Trial): Promise<void> {
  if (size.hanging === 0) return;
  const first = FIRST_COPY + size.endpoints;
  await copyEndpoint(stack.postgres, HANGING, first, size.hanging, HANGING_IN_WORKSPACE);
  const workspaces = Array.from({ length: size.hanging / HANGING_IN_WORKSPACE }, (_, index) => first + index);
  const deliveries = size.hanging * HANGING_DELIVERIES.each + HANGING_DELIVERIES.shared;
  await publish(target, workspaces, { events: deliveries / HANGING_IN_WORKSPACE, batch: 100 });
}

export const countHanging = ({ stack, size }: Trial): Promise<number> =>
  stack.postgres.scalar(
    'SELECT count(DISTINCT endpoint_id) FROM pending_deliveries WHERE endpoint_id - $1 BETWEEN 0 AND $2 - 1 AND attempt_count = 0',
    [FIRST_COPY + size.endpoints, size.hanging],
  );

/** What KEDA would see with nothing to do but the hanging endpoints, from their first attempts on. */
export async function saturation({ stack, note }: Trial): Promise<void> {
  const url = stack.services.find(({ role }) => role === 'dispatcher')?.url;
  const readings: number[] = [];
  while (readings.length < SATURATION_READINGS) {
    await sleep(SATURATION_EVERY_MS);
    const metrics = await (await fetch(`${url}/metrics`)).text();
    readings.push(Number(/^elido_dispatcher_saturation (.*)/m.exec(metrics)?.[1]));
  }
  note("the dispatcher's saturation, mean %", (100 * sum(readings)) / readings.length);
  note("the dispatcher's saturation, highest %", 100 * Math.max(...readings));
}

export async function load(trial: Trial): Promise<void> {
  const { stack, note } = trial;
  const measureAll = async (scenario: Load) => (await prepareChecked(trial, scenario))();
  const readDisk = () =>
    stack.postgres.query<{ bytes: number; finished: number }>(`
      SELECT (SELECT sum(pg_total_relation_size(name))::bigint FROM unnest('{events,finished_deliveries,attempts}'::regclass[]) name) AS bytes,
        (SELECT sum(delivered + failed) FROM delivery_counts) AS finished`);

  const [before] = await readDisk();
  for (const name of ['single', 'batch'] as const) {
    const figures = await measureAll(SCENARIOS[name]);
    note(`${name}, published/s`, figures.published_per_second ?? NaN);
    note(`${name}, delivered/s`, figures.per_second ?? NaN);
    note(`${name}, CPU for a delivery, µs`, figures.cpu_us);
  }
  const [after] = await readDisk();
  if (before && after)
    note('disk for a million new deliveries, MB', (after.bytes - before.bytes) / (after.finished - before.finished));

  // One stall decides the p99 of a run.
  const measureLatency = await prepareChecked(trial, SCENARIOS.latency);
  const runs = [await measureLatency(), await measureLatency(), await measureLatency()];
  note('latency, p50 ms', median(runs.map((run) => run.p50_ms ?? NaN)));
  note('latency, p99 ms', median(runs.map((run) => run.p99_ms ?? NaN)));
}

export async function sweep({ stack, note }: Trial): Promise<void> {
  const database = openDatabase({ connectionString: databaseUrl(stack.postgres.port) }, console.error);
  const ms = await typical(() => msOf(() => readOverdue(database, 1000))).finally(database.close);
  note("the sweep's query, ms", ms);
}

/** Publishes at the top rate while retention has a backlog. It keeps up if it prunes as fast as events are published. */
export async function retention(trial: Trial): Promise<void> {
  const { stack, size, note } = trial;
  const { query, scalar } = stack.postgres;
  const measure = await prepareChecked(trial, SCENARIOS.batch);
  const count = Math.ceil(EXPIRED_EVENTS * trial.scale);
  await query(`DO $fill$ BEGIN ${Object.values(fillStatements(expiredPlan(size, count))).join(';\n')}; END $fill$`);
  const cutoff = idAt(daysAgo(30));
  const left = () => scalar('SELECT count(*) FROM events WHERE id < $1', [cutoff]);
  await untilGently('pruning to start', async () => (await left()) < count, BACKGROUND_TIMEOUT_MS);

  /** Returns the events pruned a second meanwhile. */
  async function pruningRate(work: () => Promise<unknown>): Promise<number> {
    const before = await left();
    const ms = await msOf(work);
    return ((before - (await left())) * 1000) / ms;
  }

  const events = Math.ceil(IMPORTED_EVENTS * trial.scale);
  const whileImporting = await pruningRate(async () => {
    const ms = await msOf(() => publish(trial.target, [newTenant()], { events, batch: 1000 }));
    note('import with no endpoint while pruning, published/s', (events * 1000) / ms);
  });
  note('pruned during the import, events/s', whileImporting);
  const whileSending = await pruningRate(async () => {
    const figures = await measure();
    note('batch while pruning, published/s', figures.published_per_second ?? NaN);
    note('batch while pruning, delivered/s', figures.per_second ?? NaN);
  });
  note('pruned during the batch, events/s', whileSending);
  // At 0, the rate above is only a lower bound.
  note('expired events still left', await left());
  await untilGently('pruning to end', async () => (await left()) === 0, BACKGROUND_TIMEOUT_MS);
}
