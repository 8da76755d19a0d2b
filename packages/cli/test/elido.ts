import { PassThrough, Readable, Writable } from 'node:stream';
import type { Product } from '@elido/testing';
import { run } from '../src/run.ts';
import type { Terminal } from '../src/terminal.ts';

export interface Given {
  env?: Terminal['env'];
  input?: string | Buffer | Readable;
  isTTY?: boolean;
}

export const environmentFor = (product: Product, key?: string) => ({
  ELIDO_API_URL: product.apiUrl,
  ELIDO_API_KEY: key,
  ELIDO_INGEST_URL: product.ingestUrl,
  ELIDO_INGEST_TOKEN: product.ingestToken,
});

/** Starts the command in this process. `screen` fills as it runs, and `interrupt` is Ctrl-C. */
export function startElido(args: (string | number)[], { env = {}, input = new PassThrough(), isTTY }: Given) {
  const screen = { stdout: '', stderr: '' };
  const collect = (name: keyof typeof screen) =>
    new Writable({
      write(chunk: Buffer, _encoding, done) {
        screen[name] += chunk.toString();
        done();
      },
    });
  const interrupting = new AbortController();
  const terminal = {
    stdin: Object.assign(input instanceof Readable ? input : Readable.from([Buffer.from(input)]), { isTTY }),
    stdout: collect('stdout'),
    stderr: Object.assign(collect('stderr'), { isTTY }),
    env,
    signal: interrupting.signal,
  };
  const ended = run(args.map(String), terminal, '1.0.0').then((code) => ({ code, ...screen }));

  return {
    screen,
    ended,
    interrupt() {
      interrupting.abort();
      return ended;
    },
  };
}

export const jsonLines = <Value>(text: string): Value[] =>
  text.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Value] : []));
