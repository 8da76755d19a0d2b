import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { Problem } from '@elido/core';
import type { Environment } from '@elido/runtime';
import { lock } from 'proper-lockfile';

export const SECRETS_FILE = 'secrets.env';

/** The lock of a killed process is taken over after this long. */
const STALE_LOCK_MS = 6000;

/** Makes the folder, and keeps any other process out of it until the returned function is called. */
export async function claimDataDir(dataDir: string): Promise<() => Promise<void>> {
  const retries = { retries: STALE_LOCK_MS / 250 + 8, factor: 1, minTimeout: 250 };
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await lock(dataDir, { lockfilePath: join(dataDir, 'lock'), stale: STALE_LOCK_MS, update: 1000, retries });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ELOCKED') throw new Problem('invalid', `DATA_DIR must be a folder that can be written: ${message}.`);
    throw new Problem('conflict', `Another process is using DATA_DIR (${dataDir}). Stop it, or name another folder.`);
  }
}

/** The tokens and the key of this folder, which are made on its first use. */
export function readOwnSecrets(dataDir: string): Environment {
  const path = join(dataDir, SECRETS_FILE);
  if (!existsSync(path)) {
    const lines = [
      `INGEST_TOKEN=${randomBytes(24).toString('hex')}`,
      `ADMIN_TOKEN=${randomBytes(24).toString('hex')}`,
      `ENCRYPTION_KEY=${randomBytes(32).toString('base64')}`,
    ];
    writeFileSync(`${path}.new`, `${lines.join('\n')}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  // The decoder drops the byte order mark that an editor may have added.
  return parseEnv(new TextDecoder().decode(readFileSync(path)));
}
