import { compareNumber } from 'lossless-json';
import type { EndpointKind } from './schemas/endpoint.ts';
import { isHealthEvent } from './event-types.ts';
import { isJsonObject, type Json, type JsonObject, RawJson } from './json.ts';
import { matchesType } from './patterns.ts';

/** The part of an endpoint that decides which events it gets. */
export interface Subscription {
  id: number;
  kind: EndpointKind;
  events: readonly string[];
  filter?: JsonObject;
}

/** Whether `matches` would look at the data of an event of this type. */
export const needsData = (subscription: Subscription, type: string): boolean =>
  subscription.filter !== undefined || isHealthEvent(type);

export function matches(subscription: Subscription, { type, data }: { type: string; data: JsonObject }): boolean {
  if (!matchesType(subscription, type)) return false;
  if (isHealthEvent(type) && data.endpoint_id === subscription.id) return false;
  if (!subscription.filter) return true;
  return Object.entries(subscription.filter).every(([path, wanted]) =>
    valuesAt(data, path.split('.')).some((found) => [wanted].flat().some((value) => isSame(found, value))),
  );
}

/** An array stands for each of its items, on the way as well as at the end. */
function valuesAt(value: Json, path: readonly string[]): Json[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
  const [name, ...rest] = path;
  if (name === undefined) return [value];
  return isJsonObject(value) && Object.hasOwn(value, name) ? valuesAt(value[name] ?? null, rest) : [];
}

function isSame(a: Json, b: Json): boolean {
  const [digitsA, digitsB] = [digitsOf(a), digitsOf(b)];
  return digitsA && digitsB ? compareNumber(digitsA, digitsB) === 0 : a === b;
}

function digitsOf(value: Json): string | undefined {
  if (value instanceof RawJson) return value.text;
  return typeof value === 'number' ? String(value) : undefined;
}
