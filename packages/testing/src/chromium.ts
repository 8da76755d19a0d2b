import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';

/** The `chromium` on the PATH, which calls no server of its own accord. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  });
