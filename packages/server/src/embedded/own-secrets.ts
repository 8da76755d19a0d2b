import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Environment } from '@elido/runtime';

export const SECRETS_FILE = 'secrets.env';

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
