import http from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction, Socket } from 'node:net';
import { createSecureContext } from 'node:tls';
import { addressGuard } from '@elido/core';
import { AddressRefusal, guardedLookup } from './lookup.ts';

/** Each idle connection holds a file descriptor. */
const IDLE_MS = 15_000;
const IDLE_PER_ORIGIN = 2048;

export interface Agents {
  http: http.Agent;
  https: https.Agent;
}

/** Node skips the lookup for a literal address, so that case is checked here. */
function guard<Agent extends http.Agent>(
  agent: Agent,
  isAllowed: (address: string) => boolean,
  lookup: LookupFunction,
) {
  const connect = agent.createConnection.bind(agent);
  agent.createConnection = (options, callback) => {
    const host = options.host ?? '';
    if (!isIP(host) || isAllowed(host)) return connect({ ...options, lookup }, callback);
    callback?.(new AddressRefusal(host), new Socket());
    return undefined;
  };
  return agent;
}

/** Agents that connect only to public addresses and the allowed networks: a pair that reuses connections, and one that does not. */
export function guardedAgents(allowedNetworks: readonly string[]): { pooled: Agents; fresh: Agents } {
  const isAllowed = addressGuard(allowedNetworks);
  const lookup = guardedLookup(isAllowed);
  const secureContext = createSecureContext();
  const pair = (options: http.AgentOptions) => ({
    http: guard(new http.Agent(options), isAllowed, lookup),
    https: guard(new https.Agent({ ...options, secureContext }), isAllowed, lookup),
  });
  return {
    pooled: pair({ keepAlive: true, timeout: IDLE_MS, maxFreeSockets: IDLE_PER_ORIGIN }),
    fresh: pair({ keepAlive: false }),
  };
}
