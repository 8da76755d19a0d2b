import { isIP } from 'node:net';
import { CHANNELS } from '@elido/channels';
import {
  addressGuard,
  bareHost,
  check,
  type ConfigChanges,
  type Destination,
  type EndpointChanges,
  type EndpointConfig,
  endpointConfigSchema,
  invalidField,
  isJsonObject,
  isLoopback,
  MASK,
} from '@elido/core';

const GIVE_AGAIN = 'Stored credentials do not follow an endpoint to another origin, so give this one again.';

const originOf = (url: string) => URL.parse(url)?.origin;

/** A masked credential that comes back in a URL stands for the stored one. */
function unmaskUrl(stored: Destination, given: string): string {
  const channel = CHANNELS[stored.kind];
  if (!given.includes(MASK)) return given;
  if (!stored.url) throw invalidField('url', 'Holds a masked credential. Give the real one.');
  if (given === channel.showUrl(stored.url, true) || given === channel.showUrl(stored.url, false)) return stored.url;

  const [url, old] = [URL.parse(given), new URL(stored.url)];
  if (url?.origin !== old.origin) throw invalidField('url', GIVE_AGAIN);
  if (url.password === MASK && old.password) url.password = old.password;
  if (url.username === MASK && old.username) url.username = old.username;
  if (url.href.includes(MASK)) throw invalidField('url', 'Holds a masked credential. Give the whole URL again.');
  return url.href;
}

function checkAddress(url: string, allowedNetworks: readonly string[]): void {
  const host = bareHost(URL.parse(url)?.hostname ?? '');
  if (isIP(host) && !isLoopback(host) && !addressGuard(allowedNetworks)(host)) {
    throw invalidField('url', `The address ${host} is not allowed: it is not a public one.`);
  }
}

function unmaskHeaders(stored: EndpointConfig['headers'] = {}, given: Record<string, unknown>, hasMoved: boolean) {
  const entries = Object.entries(given).map(([name, value]) => {
    if (value !== MASK) return [name, value] as const;
    const kept = Object.entries(stored).find(([known]) => known.toLowerCase() === name.trim().toLowerCase());
    if (!kept)
      throw invalidField(`config.headers.${name}`, 'This is masked, but no such header is stored. Give its value.');
    if (hasMoved) throw invalidField(`config.headers.${name}`, GIVE_AGAIN);
    return [name, kept[1]] as const;
  });
  return Object.fromEntries(entries);
}

function mergeConfig(stored: EndpointConfig, changes: ConfigChanges, hasMoved: boolean): Record<string, unknown> {
  const merged: Record<string, unknown> = { ...stored, ...changes };
  if (changes.bot_token === MASK) merged.bot_token = stored.bot_token;
  if (isJsonObject(changes.headers)) merged.headers = unmaskHeaders(stored.headers, changes.headers, hasMoved);
  if (hasMoved && changes.headers === undefined && Object.keys(stored.headers ?? {}).length > 0) {
    throw invalidField('config.headers', GIVE_AGAIN);
  }
  // A key that no kind has stays, null or not, so that the check refuses it.
  const isRemoved = (key: string) => merged[key] === null && Object.hasOwn(endpointConfigSchema.shape, key);
  return Object.fromEntries(Object.entries(merged).filter(([key]) => !isRemoved(key)));
}

/** A destination with a caller's changes applied and checked. A new endpoint starts from an empty `url`. */
export function changeDestination(
  stored: Destination,
  changes: EndpointChanges,
  allowedNetworks: readonly string[],
): Destination {
  const kind = changes.kind ?? stored.kind;
  const channel = CHANNELS[kind];
  if (kind !== stored.kind && !(channel.isSigned && CHANNELS[stored.kind].isSigned)) {
    throw invalidField('kind', 'Can only change between event and siem. Create a new endpoint instead.');
  }

  if (kind === 'siem' && stored.config.filter && changes.config?.filter === undefined) {
    throw invalidField('config.filter', 'A siem endpoint gets every event. Set this to null to remove the filter.');
  }

  let url = stored.url;
  if (typeof changes.url === 'string' || !url) {
    url = channel.checkUrl(unmaskUrl(stored, changes.url ?? ''));
    checkAddress(url, allowedNetworks);
  }
  const hasMoved = stored.url !== '' && originOf(url) !== originOf(stored.url);
  return {
    kind,
    url,
    config: check(channel.config, mergeConfig(stored.config, changes.config ?? {}, hasMoved), 'config'),
  };
}
