import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Environment } from '@elido/runtime';
import { ROOT, until } from '@elido/testing';

/** A first start makes a store, which takes a while on a busy machine. */
export const START_TIMEOUT_MS = 120_000;

export type Command = ReturnType<typeof runCommand>;

const running = new Set<() => Promise<unknown>>();

/** Runs the built `elido-webhooks` with only these settings, on ports that the system chooses. */
export function runCommand(args: string[], settings: Environment = {}) {
  const env = { API_PORT: '0', INGEST_PORT: '0', DISPATCHER_PORT: '0', ...settings };
  const child = spawn(process.execPath, [join(ROOT, 'dist', 'elido-webhooks.js'), ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, output }));

  function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }
  running.add(() => stop('SIGKILL'));

  function find(pattern: RegExp) {
    const match = pattern.exec(output);
    if (!match && child.exitCode !== null) throw new Error(`It ended without printing ${String(pattern)}:\n${output}`);
    return match?.[1] ?? match?.[0];
  }
  /** Waits for a match in the output, and returns it, or its first group. */
  const printed = (pattern: RegExp) => until(String(pattern), () => find(pattern), START_TIMEOUT_MS);
  const urlOf = (service: string) => printed(new RegExp(`"service":"${service}","url":"([^"]+)"`));
  return { ended, signal: (signal: NodeJS.Signals) => child.kill(signal), stop, printed, urlOf };
}

export const killCommands = () => Promise.all([...running].map((kill) => kill()));
