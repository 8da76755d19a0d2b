import type { LookupAddress } from 'node:dns';
import { lookup as systemLookup, Resolver } from 'node:dns/promises';
import { existsSync, readFileSync } from 'node:fs';
import type { LookupFunction } from 'node:net';

const HOSTS_FILE = '/etc/hosts';

export class AddressRefusal extends Error {
  constructor(host: string) {
    super(`The address of ${host} is not allowed: it is not a public one.`);
  }
}

function localNames(): Set<string> {
  const lines = existsSync(HOSTS_FILE) ? readFileSync(HOSTS_FILE, 'utf8').toLowerCase().split('\n') : [];
  return new Set(['localhost', ...lines.flatMap((line) => line.replace(/#.*/, '').trim().split(/\s+/).slice(1))]);
}

/**
 * Resolves a host for a new connection, and keeps only the addresses that deliveries may reach.
 *
 * The system's resolver runs on a few shared threads, where some customers' slow DNS would hold up everyone's. So it
 * only gets the names of the hosts file, which it answers at once; the rest are asked of DNS without blocking.
 */
export function guardedLookup(
  isAllowed: (address: string) => boolean,
  resolver = new Resolver({ timeout: 2000, tries: 2 }),
): LookupFunction {
  const local = localNames();
  const underWay = new Map<string, Promise<LookupAddress[]>>();

  async function resolve(host: string): Promise<LookupAddress[]> {
    if (local.has(host)) return systemLookup(host, { all: true });
    const answers = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)]);
    const found = answers.flatMap((answer, index) =>
      answer.status === 'fulfilled' ? answer.value.map((address) => ({ address, family: index === 0 ? 4 : 6 })) : [],
    );
    if (found.length > 0) return found;
    const reason = answers[0].status === 'rejected' ? (answers[0].reason as { code: string }).code : 'ENODATA';
    throw new Error(`The host name ${host} could not be resolved in DNS (${reason}).`);
  }

  async function allowedAddresses(host: string) {
    const resolving = underWay.get(host) ?? resolve(host).finally(() => underWay.delete(host));
    underWay.set(host, resolving);
    const [first, ...others] = (await resolving).filter(({ address }) => isAllowed(address));
    if (!first) throw new AddressRefusal(host);
    return [first, ...others] as const;
  }

  return (host, options, callback) => {
    allowedAddresses(host).then(
      (addresses) =>
        options.all ? callback(null, [...addresses]) : callback(null, addresses[0].address, addresses[0].family),
      (error: unknown) => callback(error as Error, []),
    );
  };
}
