// Loaded ahead of a client, to print what it used as its last line. The peak from getrusage would include its parent's.
import { readFileSync, writeSync } from 'node:fs';

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
  writeSync(2, `\n${JSON.stringify({ cpuMicros: user + system, peakMb: peakKb / 1024 })}`);
});
