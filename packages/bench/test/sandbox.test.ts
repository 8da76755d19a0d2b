import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { findProgram } from '../src/stack/programs.ts';
import { inSandbox } from '../src/stack/sandbox.ts';

test('a failure leaves no process behind, not even a frozen one, and no folder', async () => {
  const left = { pid: 0, directory: '' };
  const failing = inSandbox(async ({ directory, start }) => {
    const child = await start({ name: 'sleeper', file: 'sleep', args: [60], isUp: () => Promise.resolve(true) });
    child.signal('SIGSTOP');
    Object.assign(left, { pid: child.pid, directory });
    throw new Error('on purpose');
  });
  await expect(failing).rejects.toThrow('on purpose');
  expect(() => process.kill(left.pid, 0)).toThrow('ESRCH');
  expect(existsSync(left.directory)).toBe(false);
});

test('a process that exits as it starts is quoted', async () => {
  const program = { name: 'quitter', file: 'sh', args: ['-c', 'echo no way'], isUp: () => Promise.resolve(false) };
  await expect(inSandbox(({ start }) => start(program))).rejects.toThrow('quitter exited as it started:\nno way');
});

test('a missing program is named with its package', () => {
  expect(() => findProgram('no-such-program', 'its-package')).toThrow(/no-such-program.*apt-get install its-package/);
});
