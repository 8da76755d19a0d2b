import { CHANNELS } from '@elido/channels';
import {
  backlogQuerySchema,
  backlogSchema,
  createdEndpointSchema,
  importEndpointSchema,
  invalidField,
} from '@elido/core';
import { eraseWorkspace, listBacklogs } from '@elido/db';
import { z } from 'zod';
import { addEndpoint, newDestination } from '../add-endpoint.ts';
import { ADMIN_WORKSPACE, route } from '../route.ts';

function importedSecrets(body: z.output<typeof importEndpointSchema>, isSigned: boolean) {
  const { secret, previous_secret: previousSecret, previous_expires_at: previousExpiresAt } = body;
  if (isSigned && !secret) throw invalidField('secret', 'This is required.');
  if (!isSigned && (secret ?? previousSecret))
    throw invalidField('secret', 'This kind is unsigned, so it has no secret.');
  if (previousSecret && !previousExpiresAt)
    throw invalidField('previous_expires_at', 'This is required with previous_secret.');
  if (body.rotated_at && body.rotated_at < body.created_at)
    throw invalidField('rotated_at', 'Must not be before created_at. Leave it out if there was no rotation.');
  return {
    secret: secret ?? undefined,
    previousSecret: previousSecret ?? undefined,
    previousExpiresAt: (previousSecret && previousExpiresAt) || null,
    // An endpoint that has a previous secret has had its first rotation.
    rotatedAt: body.rotated_at ?? (previousSecret ? body.created_at : null),
  };
}

export const adminRoutes = [
  route({
    method: 'post',
    path: `${ADMIN_WORKSPACE}/webhooks/import`,
    summary: 'Bring in an existing endpoint, with its secret and its age',
    access: 'admin',
    body: importEndpointSchema,
    status: 201,
    reply: createdEndpointSchema.pick({ endpoint: true }),
    async handle(call) {
      const destination = newDestination(call, call.body);
      const secrets = importedSecrets(call.body, CHANNELS[destination.kind].isSigned);
      const fields = { ...destination, ...secrets, createdAt: call.body.created_at };
      return { endpoint: (await addEndpoint(call, 'webhook.imported', call.body, fields)).endpoint };
    },
  }),
  route({
    method: 'delete',
    path: ADMIN_WORKSPACE,
    summary: "Erase all of a workspace's data. Endpoints and access end at once; the log goes in the background",
    access: 'admin',
    handle: async ({ db, ids }) => void (await eraseWorkspace(db, ids.workspace_id)),
  }),
  route({
    method: 'get',
    path: '/v1/admin/backlogs',
    summary: 'List the endpoints with the most pending deliveries, and those with the oldest',
    access: 'admin',
    query: backlogQuerySchema,
    reply: z.array(backlogSchema),
    handle: ({ db, query }) => listBacklogs(db, query.limit),
  }),
];
