import { hash } from 'node:crypto';
import { catalogEntry } from './catalog.ts';
import { check } from './check.ts';
import type { EventTypes } from './event-types.ts';
import { type Json, type JsonObject, parseKeepingDigits, RawJson, writeJson } from './json.ts';
import { fieldProblem, invalidField } from './problem.ts';
import type { Redact } from './redact.ts';
import { MAX_EVENT_BYTES, publishEventSchema } from './schemas/event.ts';

/** An event that is ready to be stored. */
export interface NewEvent {
  workspaceId: number;
  type: string;
  /** The body up to its last member, `id`, which the store assigns. */
  bodyStart: string;
  /** Digests of the publisher's key, and of what was published under it. */
  idempotency?: { key: string; fingerprint: string };
  /** Set on a test event, which goes to this endpoint alone. */
  testEndpointId?: number;
  /** The user whose dashboard sessions it ends. */
  signsOut?: string;
  traceParent?: string;
}

/** The body of a delivery. */
export interface Envelope {
  type: string;
  workspace_id: number;
  timestamp: string;
  data: JsonObject;
  test?: true;
  id: string;
}

const EVENT_ID_PREFIX = 'evt_';

/** The id that users see, for an event's number in the store. */
export const publicEventId = (id: number): string => `${EVENT_ID_PREFIX}${id}`;

export const parseEnvelope = (body: string): Envelope => parseKeepingDigits(body) as unknown as Envelope;

/** An event does not keep its data, which few endpoints look at, and which would double its memory. */
export const envelopeOf = (event: NewEvent): Envelope => parseEnvelope(`${event.bodyStart}"}`);

export const digest = (text: string): string => hash('sha256', text);

export function newEvent(fields: Omit<NewEvent, 'bodyStart'> & { data: JsonObject }, happenedAt: Date): NewEvent {
  const { type, workspaceId, data, testEndpointId, idempotency, signsOut, traceParent } = fields;
  const timestamp = `${happenedAt.toISOString().slice(0, 19)}Z`;
  const test = testEndpointId === undefined ? '' : ',"test":true';
  const start = `{"type":"${type}","workspace_id":${workspaceId},"timestamp":"${timestamp}"`;
  const bodyStart = `${start},"data":${writeJson(data)}${test},"id":"${EVENT_ID_PREFIX}`;
  return { workspaceId, type, bodyStart, idempotency, testEndpointId, signsOut, traceParent };
}

export function testEvent(endpoint: { id: number; workspaceId: number }, type: string, now: Date): NewEvent {
  const data = { ...catalogEntry(type).sample, workspace_id: endpoint.workspaceId } as JsonObject;
  return newEvent({ workspaceId: endpoint.workspaceId, type, data, testEndpointId: endpoint.id }, now);
}

type Id = string | number | RawJson;

const isId = (value: Json | undefined): value is Id =>
  typeof value === 'string' || typeof value === 'number' || value instanceof RawJson;

/** An id as text, whether it was sent as `5821`, `5821.0` or `"5821"`. */
function idText(value: Id): string {
  const text = typeof value === 'string' ? value.trim() : writeJson(value).replace(/\.0+$/, '');
  // Escaped, it holds nothing that PostgreSQL refuses.
  return JSON.stringify(text).slice(1, -1);
}

function userToSignOut(type: string, { user_id: userId }: JsonObject): string | undefined {
  const endsAccess = type === 'member.removed' || type === 'member.role_changed';
  return endsAccess && isId(userId) ? idText(userId) : undefined;
}

/** Turns what a publisher sent into an event, or throws the problem with it. */
export function checkEvent(input: unknown, rules: { types: EventTypes; redact: Redact }, now: Date): NewEvent {
  const { type, workspace_id: workspaceId, data, timestamp, idempotency_key: key } = check(publishEventSchema, input);

  const refusal = rules.types.whyNotPublishable(type);
  if (refusal) throw invalidField('type', refusal);
  const missing = catalogEntry(type).required?.filter((name) => !Object.hasOwn(data, name)) ?? [];
  if (missing.length > 0) {
    throw fieldProblem(Object.fromEntries(missing.map((name) => [`data.${name}`, [`A ${type} event needs this.`]])));
  }
  const named = data.workspace_id ?? workspaceId;
  if (named !== workspaceId && (!isId(named) || idText(named) !== String(workspaceId))) {
    throw invalidField('data.workspace_id', `Must be the event's own workspace_id, ${workspaceId}.`);
  }

  // Read first, as REDACT_FIELDS may remove it.
  const signsOut = userToSignOut(type, data);
  rules.redact(data);
  // JSON escapes half a surrogate pair, which a digest of the bare key would not tell from another.
  const idempotency = key
    ? { key: digest(writeJson(key)), fingerprint: digest(writeJson([type, data], true)) }
    : undefined;
  const event = newEvent({ workspaceId, type, data, idempotency, signsOut }, timestamp ?? now);
  // No character takes more than three bytes, so most events need no count.
  if (event.bodyStart.length * 3 > MAX_EVENT_BYTES && Buffer.byteLength(writeJson({ type, data })) > MAX_EVENT_BYTES) {
    throw fieldProblem({ data: ['An event may be 1 MiB at most.'] }, 'too_large');
  }
  return event;
}
