import { once } from 'node:events';
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest, Problem } from '@elido/core';
import { lock } from 'proper-lockfile';

/** The lock of a killed process is taken over after this long. */
const STALE_LOCK_MS = 6000;

/** A socket on which the folder's owner listens. It is elsewhere, as a socket's path must be short. */
const beaconOf = (dataDir: string) =>
  join(process.platform === 'win32' ? '\\\\.\\pipe' : tmpdir(), `elido-${digest(realpathSync(dataDir)).slice(0, 16)}`);

/** A suspended process renews no lock, but the system still takes connections for it. */
async function isLit(beacon: string): Promise<boolean> {
  const socket = connect(beacon);
  const isConnected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return isConnected;
}

async function claim(dataDir: string): Promise<() => Promise<void>> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const beacon = beaconOf(dataDir);
  const stale = (await isLit(beacon)) ? Infinity : STALE_LOCK_MS;
  const retries = { retries: STALE_LOCK_MS / 250 + 8, factor: 1, minTimeout: 250 };
  const unlock = await lock(dataDir, { lockfilePath: join(dataDir, 'lock'), stale, update: 1000, retries });

  rmSync(beacon, { force: true });
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(beacon), 'listening');
  return () => once(server.close(), 'close').then(() => unlock());
}

/** Makes the folder, and keeps any other process out of it until the returned function is called. */
export const claimDataDir = (dataDir: string): Promise<() => Promise<void>> =>
  claim(dataDir).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ELOCKED') throw new Problem('invalid', `DATA_DIR must be a folder that can be written: ${message}.`);
    throw new Problem('conflict', `Another process is using DATA_DIR (${dataDir}). Stop it, or name another folder.`);
  });
