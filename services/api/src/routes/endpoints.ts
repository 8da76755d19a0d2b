import { CHANNELS } from '@elido/channels';
import {
  createdEndpointSchema,
  createEndpointSchema,
  type Endpoint,
  type EndpointChanges,
  endpointSchema,
  invalidField,
  Problem,
  rotate,
  rotatedSchema,
  rotateSchema,
  writeJson,
} from '@elido/core';
import { deleteEndpoints, forgetPace, listEndpoints, saveEndpoint } from '@elido/db';
import { z } from 'zod';
import { addEndpoint, checkEvents, newDestination, newSecret } from '../add-endpoint.ts';
import { changeDestination } from '../change-destination.ts';
import { showEndpoint } from '../endpoint-view.ts';
import { type Call, ENDPOINT, endpointOf, ENDPOINTS, route } from '../route.ts';

const UPDATABLE = {
  url: 'url',
  kind: 'kind',
  config: 'config',
  events: 'events',
  description: 'description',
  is_active: 'isActive',
} as const;

function applyChanges(call: Call, stored: Endpoint, changes: EndpointChanges): Endpoint {
  const isActive = changes.is_active ?? stored.isActive;
  return {
    ...stored,
    ...changeDestination(stored, changes, call.api.settings.ALLOWED_NETWORKS ?? []),
    events: changes.events ? checkEvents(call, changes.events) : stored.events,
    description: changes.description === undefined ? stored.description : (changes.description ?? ''),
    ...(isActive !== stored.isActive && { isActive, pausedAt: isActive ? null : new Date(), pausedReason: null }),
  };
}

const update = (method: 'put' | 'patch') =>
  route({
    method,
    path: ENDPOINT,
    summary: 'Change the named fields of an endpoint, or pause or resume it',
    access: 'edit',
    body: createEndpointSchema,
    reply: endpointSchema,
    async handle(call) {
      const stored = await endpointOf(call);
      const endpoint = applyChanges(call, stored, call.body);
      const changed = Object.entries(UPDATABLE)
        .filter(([, field]) => writeJson(endpoint[field], true) !== writeJson(stored[field], true))
        .map(([name]) => name);
      if (changed.length === 0) return showEndpoint(call, stored);

      await saveEndpoint(call.db, call.api.keyring, endpoint);
      const placeOf = ({ url, config }: Endpoint) => [url, config.bot_token, config.chat_id].join();
      if (placeOf(endpoint) !== placeOf(stored)) await forgetPace(call.db, endpoint.id);
      const action = changed.join() !== 'is_active' ? 'updated' : endpoint.isActive ? 'resumed' : 'paused';
      await call.audit(`webhook.${action}`, { endpoint_id: endpoint.id, changed });
      if (endpoint.isActive) call.wake([endpoint.id]);
      return showEndpoint(call, endpoint);
    },
  });

export const endpointRoutes = [
  route({
    method: 'get',
    path: ENDPOINTS,
    summary: "List a workspace's endpoints, oldest first",
    access: 'read',
    reply: z.array(endpointSchema),
    async handle(call) {
      const endpoints = await listEndpoints(call.db, call.api.keyring, call.ids.workspace_id);
      return endpoints.map((endpoint) => showEndpoint(call, endpoint));
    },
  }),
  route({
    method: 'post',
    path: ENDPOINTS,
    summary: 'Create an endpoint',
    access: 'edit',
    body: createEndpointSchema,
    status: 201,
    reply: createdEndpointSchema,
    handle: (call) => addEndpoint(call, 'webhook.created', call.body, newDestination(call, call.body)),
  }),
  route({
    method: 'get',
    path: ENDPOINT,
    summary: 'Read an endpoint',
    access: 'read',
    reply: endpointSchema,
    handle: async (call) => showEndpoint(call, await endpointOf(call)),
  }),
  update('put'),
  update('patch'),
  route({
    method: 'delete',
    path: ENDPOINT,
    summary: 'Delete an endpoint. Its log is purged in the background',
    access: 'edit',
    async handle(call) {
      const { id } = await endpointOf(call);
      await deleteEndpoints(call.db, [id]);
      await call.audit('webhook.deleted', { endpoint_id: id });
    },
  }),
  route({
    method: 'post',
    path: `${ENDPOINT}/rotate-secret`,
    summary: 'Replace the signing secret. The previous one signs too for a while',
    access: 'edit',
    body: rotateSchema,
    reply: rotatedSchema,
    async handle(call) {
      const stored = await endpointOf(call);
      if (!CHANNELS[stored.kind].isSigned)
        throw new Problem('unsigned_kind', `A ${stored.kind} endpoint is unsigned, so it has no secret.`);
      const longest = call.api.settings.ROTATION_GRACE_SECONDS;
      const graceSeconds = call.body.grace_seconds ?? longest;
      if (graceSeconds > longest)
        throw invalidField('grace_seconds', `Can only shorten the overlap, which is ${longest} seconds.`);

      const secret = newSecret();
      const rotated = rotate(stored, secret, graceSeconds, new Date());
      const expiresAt = rotated.previousExpiresAt?.toISOString() ?? null;
      await saveEndpoint(call.db, call.api.keyring, rotated);
      await call.audit('webhook.secret_rotated', { endpoint_id: stored.id, previous_expires_at: expiresAt });
      const days = expiresAt ? Math.ceil(graceSeconds / 86_400) : 0;
      return { endpoint: showEndpoint(call, rotated), secret, grace_window_days: days, previous_expires_at: expiresAt };
    },
  }),
];
