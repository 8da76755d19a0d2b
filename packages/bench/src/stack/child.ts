import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '@elido/testing';

const START_TIMEOUT_MS = 120_000;

export interface Program {
  name: string;
  file: string;
  args: (string | number)[];
  options?: SpawnOptions;
  isUp: () => Promise<boolean>;
  /** What ends it at once. PostgreSQL needs SIGQUIT to take its backends and its shared memory along. */
  crashSignal?: NodeJS.Signals;
}

/** A process that can be stopped and started again. Its output and its id are kept in `directory`. */
export class Child {
  readonly name: string;
  private process: ChildProcess | undefined;
  private readonly crashSignal: NodeJS.Signals;

  constructor(
    private readonly directory: string,
    private readonly program: Program,
  ) {
    this.name = program.name;
    this.crashSignal = program.crashSignal ?? 'SIGKILL';
  }

  get pid(): number | undefined {
    return this.process?.exitCode === null && this.process.signalCode === null ? this.process.pid : undefined;
  }

  lastWords(): string {
    return readFileSync(this.path('log')).subarray(-1500).toString();
  }

  async start(): Promise<this> {
    const { file, args, options, isUp } = this.program;
    const log = openSync(this.path('log'), 'a');
    const child = spawn(file, args.map(String), { ...options, stdio: ['ignore', log, log] });
    closeSync(log);
    if (child.pid) writeFileSync(this.path('pid'), `${this.crashSignal.slice(3)} ${child.pid}\n`);
    this.process = child.on('exit', () => rmSync(this.path('pid'), { force: true }));
    await once(child, 'spawn');
    const probe = () => {
      if (!this.pid) throw new Error(`${this.name} exited as it started:\n${this.lastWords()}`);
      return isUp();
    };
    await until(`${this.name} to start`, probe, START_TIMEOUT_MS);
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.process?.kill(signal);
  }

  /** Returns the exit code, or null if the signal itself ended the process. */
  async stop(signal = this.crashSignal): Promise<number | null> {
    if (this.pid && this.process?.kill(signal)) await once(this.process, 'exit');
    return this.process?.exitCode ?? null;
  }

  private path(extension: string): string {
    return join(this.directory, `${this.name}.${extension}`);
  }
}
