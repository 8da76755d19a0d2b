import { check, digest, idempotencyKeySchema, type Json, newEvent, Problem, writeJson } from '@elido/core';
import { changeWorkspace, type Db, findStoredReply, publishOwnEvent, storeReply } from '@elido/db';
import { requestId, sendJson, unavailable } from '@elido/runtime';
import type { Request, RequestHandler } from 'express';
import type { Api } from './api.ts';
import { ANONYMOUS, authenticator, type Caller } from './caller.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { readBody } from './read-body.ts';
import { type Call, notFound, type Route } from './route.ts';

const MAX_WAIT_IN_LINE_MS = 20_000;

function pathIds({ params }: Request): Call['ids'] {
  const ids = { workspace_id: 0, id: 0, delivery_id: 0, recovery_id: 0 };
  for (const [name, text] of Object.entries(params)) {
    const id = /^\d+$/.test(String(text)) ? Number(text) : 0;
    if (id < 1 || !Number.isSafeInteger(id))
      throw new Problem('not_found', `The ${name} in this path must be a positive whole number.`);
    Object.assign(ids, { [name]: id });
  }
  return ids;
}

function authorize({ access }: Route, caller: Caller, workspaceId: number): void {
  if (caller.workspaceId === null || access === 'public' || access === 'signed_in') return;
  if (access === 'admin') throw new Problem('forbidden', 'This route needs ADMIN_TOKEN.');
  if (caller.workspaceId !== workspaceId) throw notFound('workspace for this token');
  if (access === 'edit' && !caller.canEdit) throw new Problem('forbidden', 'This needs the workspace.edit permission.');
}

/** A parameter that is left empty counts as not given. */
const givenQuery = ({ query }: Request) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

/** Runs a change once for its caller, route and key: a repeat gets the first reply. */
async function once(call: Call, sent: Json, run: () => Promise<string | undefined>): Promise<string | undefined> {
  const { api, db, caller, ids, request } = call;
  const header = request.get('idempotency-key');
  if (!header) return run();

  const key = check(idempotencyKeySchema, header, 'Idempotency-Key');
  const name = digest(JSON.stringify([caller.id, request.method, request.path, key]));
  const requestDigest = digest(writeJson(sent, true));
  const stored = await findStoredReply(db, api.keyring, name);
  if (stored?.requestDigest === requestDigest) return stored.json;
  if (stored) throw new Problem('conflict', 'This Idempotency-Key was used for a request with another body.');

  const json = await run();
  await storeReply(db, api.keyring, { digest: name, workspaceId: ids.workspace_id }, { requestDigest, json });
  return json;
}

/** Everything that routes share: who is calling, whether they may, checking the input, the transaction, the reply. */
export function routeServer(api: Api): (route: Route) => RequestHandler {
  const authenticate = authenticator(api);
  const inLine = oneAtATime<number>();

  /** Changes wait here, as on their workspace's lock each would hold a connection that other workspaces need. */
  function change<Result>(workspaceId: number, work: (tx: Db) => Promise<Result>): Promise<Result> {
    const deadline = Date.now() + MAX_WAIT_IN_LINE_MS;
    return inLine(workspaceId, async () => {
      if (Date.now() > deadline) throw unavailable('Too many changes to this workspace are waiting.');
      return changeWorkspace(api.database, workspaceId, work);
    });
  }

  return (route) => async (request, response) => {
    const caller = route.access === 'public' ? ANONYMOUS : await authenticate(request);
    const ids = pathIds(request);
    const workspaceId = ids.workspace_id;
    authorize(route, caller, workspaceId);
    const query = route.query && check(route.query, givenQuery(request));
    const sent = route.body ? await readBody(request, response) : {};
    const body = route.body && check(route.body, sent);

    const toWake: number[] = [];
    const wake = (endpointIds: number[]) => void toWake.push(...endpointIds);
    function run(db: Db) {
      const audit: Call['audit'] = async (action, details) => {
        const data = {
          workspace_id: workspaceId,
          action,
          actor_type: caller.actor.type,
          actor_id: caller.actor.id,
          ...details,
        };
        wake((await publishOwnEvent(db, newEvent({ workspaceId, type: 'audit.event', data }, new Date()))).endpointIds);
      };
      const call = { api, db, caller, ids, query, body, request, response, audit, wake };
      const handle = async () => {
        const reply = await route.handle(call);
        return reply === undefined ? undefined : writeJson(reply);
      };
      return route.isChange ? once(call, sent, handle) : handle();
    }
    const json = await (route.isChange ? change(workspaceId, run) : run(api.database));

    api.queues.wake(toWake);
    response.setHeader('cache-control', 'no-store');
    sendJson(response, route.status, json);
    const line = {
      request_id: requestId(response),
      method: request.method,
      path: request.path,
      status: route.status,
      actor: caller.actor,
    };
    // Dashboards and forwards ask again and again, so reads are only for debugging.
    api.runtime.logger[route.isChange ? 'info' : 'debug'](line, 'request');
  };
}
