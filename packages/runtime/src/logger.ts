import { destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export type { Logger };

/** Flushing more often would keep an idle process awake. */
const FLUSH_MS = 500;
/** If nothing reads the log, lines past this are dropped rather than kept in memory. */
const MAX_BUFFERED_BYTES = 16 * 1024 * 1024;
const BLOCK_BYTES = 32 * 1024;
const REPEAT_MS = 5000;

/** JSON lines on standard output, written in blocks. Pino flushes them when the process exits. */
export function createLogger(level: Settings['LOG_LEVEL']): Logger {
  const options = { level, base: null, formatters: { level: (label: string) => ({ level: label }) } };
  if (level === 'silent') return pino(options);
  const output = destination({
    sync: false,
    // Given strings, it would measure all that it holds again for each line.
    contentMode: 'buffer',
    minLength: BLOCK_BYTES,
    maxWrite: 2 * BLOCK_BYTES,
    maxLength: MAX_BUFFERED_BYTES,
    periodicFlush: FLUSH_MS,
  });
  return pino(options, { write: (line) => void output.write(Buffer.from(line) as unknown as string) });
}

/** Logs a failure of a store. An outage gives thousands of the same, so each message is logged once in a while. */
export function outageLogger(logger: Logger): (error: Error) => void {
  let seen = new Set<string>();
  let seenSince = 0;
  return (error) => {
    if (Date.now() - seenSince > REPEAT_MS) [seen, seenSince] = [new Set(), Date.now()];
    // Only the message: an error's other fields can hold a command's arguments, such as a password.
    const message = error.message || String((error as { code?: string }).code);
    const kind = message.replace(/[\da-f-]{36}/, '');
    if (!seen.has(kind)) logger.error(message);
    seen.add(kind);
  };
}
