import type { Logger } from './logger.ts';

/** An attempt's 10 s and its recording fit in this, and this fits in the 30 s that orchestrators allow. */
const STOP_TIMEOUT_MS = 25_000;

/** Stops cleanly on SIGTERM or SIGINT. A repeated signal changes nothing: npm passes on the terminal's own. */
export function stopOnSignal(stop: () => Promise<void>, logger: Logger): void {
  let isStopping = false;
  const fail = (message: string) => {
    logger.error(message);
    process.exit(1);
  };
  const onSignal = (signal: string) => {
    if (isStopping) return;
    isStopping = true;
    logger.info({ signal }, 'stopping');
    setTimeout(() => fail('could not stop in time'), STOP_TIMEOUT_MS);
    stop().then(
      () => process.exit(0),
      (error: unknown) => fail(`could not stop cleanly: ${(error as Error).message}`),
    );
  };
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
}
