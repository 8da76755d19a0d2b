import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Child, type Program } from './child.ts';

/** It waits for its input to close, which happens however this process ends, SIGKILL included. */
const JANITOR = `
  read -r _
  for file in "$1"/*.pid; do
    [ -f "$file" ] && read -r signal pid <"$file" && kill -s "$signal" "$pid" && is_ending=1
  done
  [ -z "$is_ending" ] || sleep 2
  rm -rf "$1"`;

export interface Sandbox {
  directory: string;
  start: (program: Program) => Promise<Child>;
}

/**
 * Runs `work` with a temporary folder and a way to start processes, none of which outlive it.
 * With KEEP_LOGS set to a folder, their output is copied there.
 */
export async function inSandbox<Result>(work: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
  const directory = mkdtempSync(join(tmpdir(), 'elido-bench-'));
  // PostgreSQL may run as another user, who must get through to its own folder.
  chmodSync(directory, 0o711);
  const janitor = spawn('sh', ['-c', JANITOR, 'janitor', directory], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const children: Child[] = [];

  function start(program: Program) {
    const child = new Child(directory, program);
    children.push(child);
    return child.start();
  }

  try {
    return await work({ directory, start });
  } finally {
    for (const child of children.toReversed()) await child.stop();
    const { KEEP_LOGS } = process.env;
    const logs = readdirSync(directory).filter((name) => name.endsWith('.log'));
    if (KEEP_LOGS) for (const name of logs) cpSync(join(directory, name), join(KEEP_LOGS, name));
    janitor.stdin.end();
    await once(janitor, 'exit');
  }
}
