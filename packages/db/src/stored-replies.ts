import type { Db } from './database.ts';
import type { Keyring } from './keyring.ts';

const KEPT_MS = 24 * 3_600_000;

export interface StoredReply {
  requestDigest: string;
  json: string | undefined;
}

export async function findStoredReply({ prisma }: Db, keyring: Keyring, digest: string): Promise<StoredReply | null> {
  const row = await prisma.storedReply.findUnique({ where: { digest, expiresAt: { gt: new Date() } } });
  return row && (JSON.parse(keyring.decrypt(row.reply)) as StoredReply);
}

export async function storeReply(
  { prisma }: Db,
  keyring: Keyring,
  key: { digest: string; workspaceId: number },
  reply: StoredReply,
) {
  const fields = { ...key, reply: keyring.encrypt(JSON.stringify(reply)), expiresAt: new Date(Date.now() + KEPT_MS) };
  await prisma.storedReply.upsert({ where: { digest: key.digest }, create: fields, update: fields });
}
