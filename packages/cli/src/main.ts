#!/usr/bin/env node
import manifest from '../../../package.json' with { type: 'json' };
import { run } from './run.ts';

const { stdin, stdout, stderr, env } = process;
const interrupt = new AbortController();

// A repeated signal changes nothing, as npx passes on the terminal's own. Every command ends soon after the first.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
// The reader has gone, as after `| head`.
for (const stream of [stdout, stderr]) stream.on('error', () => interrupt.abort());

const terminal = { stdin, stdout, stderr, env, signal: interrupt.signal };
process.exitCode = await run(process.argv.slice(2), terminal, manifest.version);
