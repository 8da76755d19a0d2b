import { type ApiKey, digest, type Grant } from '@elido/core';
import type { Db } from './database.ts';
import type { ApiKey as ApiKeyRow } from './generated/client.ts';

/** Whom a key or a session stands for. */
export interface Member extends Grant {
  workspaceId: number;
  actor: { type: 'api_key'; id: number } | { type: 'user'; id: string };
}

const toApiKey = ({ id, name, role, permissions, createdAt }: ApiKeyRow): ApiKey => {
  return { id: Number(id), name, role, permissions, created_at: createdAt.toISOString() };
};

export async function createApiKey({ prisma }: Db, key: string, fields: Grant & { workspaceId: number; name: string }) {
  return toApiKey(await prisma.apiKey.create({ data: { ...fields, digest: digest(key) } }));
}

export async function listApiKeys({ prisma }: Db, workspaceId: number): Promise<ApiKey[]> {
  return (await prisma.apiKey.findMany({ where: { workspaceId }, orderBy: { id: 'asc' } })).map(toApiKey);
}

export async function deleteApiKey({ prisma }: Db, where: { workspaceId: number; id: number }): Promise<boolean> {
  return (await prisma.apiKey.deleteMany({ where })).count > 0;
}

export async function findKeyHolder({ prisma }: Db, key: string): Promise<Member | null> {
  const row = await prisma.apiKey.findUnique({ where: { digest: digest(key) } });
  if (!row) return null;
  const { role, permissions } = row;
  return { role, permissions, workspaceId: Number(row.workspaceId), actor: { type: 'api_key', id: Number(row.id) } };
}

type LinkFields = Grant & { workspaceId: number; userId: string; expiresAt: Date };

export async function createSignInLink({ prisma }: Db, token: string, fields: LinkFields): Promise<void> {
  await prisma.session.create({ data: { ...fields, digest: digest(token), isLink: true } });
}

/** Turns a link into a session, once. False if it was used, has expired or never was. */
export async function redeemSignInLink({ prisma }: Db, token: string, session: string, expiresAt: Date) {
  const { count } = await prisma.session.updateMany({
    where: { digest: digest(token), isLink: true, expiresAt: { gt: new Date() } },
    data: { digest: digest(session), isLink: false, expiresAt },
  });
  return count > 0;
}

export async function findSessionHolder({ prisma }: Db, session: string): Promise<Member | null> {
  const row = await prisma.session.findUnique({
    where: { digest: digest(session), isLink: false, expiresAt: { gt: new Date() } },
  });
  if (!row) return null;
  const { role, permissions } = row;
  return { role, permissions, workspaceId: Number(row.workspaceId), actor: { type: 'user', id: row.userId } };
}

export async function deleteSession({ prisma }: Db, session: string): Promise<void> {
  await prisma.session.deleteMany({ where: { digest: digest(session) } });
}
