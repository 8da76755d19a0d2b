import { collectDefaultMetrics, Counter, Registry } from 'prom-client';
import { createLogger, type Logger, outageLogger } from './logger.ts';
import type { Environment, Settings } from './settings.ts';
import { startTracing, type Tracing } from './tracing.ts';

/** What a process has one of. */
export interface Runtime {
  logger: Logger;
  /** For failures of a store, which whoever reports them has a way to outlive. */
  onError: (error: Error) => void;
  metrics: Registry;
  tracing: Tracing | undefined;
}

export async function startRuntime(name: string, settings: Settings, environment: Environment): Promise<Runtime> {
  const logger = createLogger(settings.LOG_LEVEL);
  const metrics = new Registry();
  // The default of 10 ms keeps an idle process awake.
  collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 1000 });
  const help = 'Failures of a store, and faults of our own, that the process outlived.';
  const errors = new Counter({ name: 'elido_errors_total', help, registers: [metrics] });
  const logOutage = outageLogger(logger);
  const onError = (error: Error) => {
    errors.inc();
    logOutage(error);
  };
  return { logger, onError, metrics, tracing: await startTracing(environment, name) };
}
