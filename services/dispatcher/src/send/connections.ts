/**
 * The dispatcher's connections to receivers. Node's own agent has no bound on idle connections across origins, and
 * looks through every origin whenever one of them times out, which a sender to a hundred thousand origins cannot afford.
 */
import type { ClientRequest } from 'node:http';
import net, { isIP, type Socket } from 'node:net';
import tls from 'node:tls';
import { addressGuard } from '@elido/core';
import { AddressRefusal, guardedLookup } from './lookup.ts';

/** Each idle connection holds a file descriptor. */
const MAX_IDLE = 4096;
const IDLE_MS = 15_000;

/** Node gives up on an address when it tries the next, by default after 250 ms, which a distant receiver needs. */
const NEXT_ADDRESS_MS = 2500;

interface Origin {
  host: string;
  port: number | string;
}

export interface Connection extends Socket {
  /** The first bytes that came in answer to the request under way. */
  replyStart?: Buffer;
}

/** What Node's HTTP client asks of an agent. */
export interface Agent {
  protocol: 'http:' | 'https:';
  defaultPort: number;
  keepAlive: true;
  addRequest: (request: ClientRequest, origin: Origin) => void;
}

export type Connections = ReturnType<typeof openConnections>;
export type Agents = Record<'http' | 'https', Agent>;

/** Agents that reach only public addresses and the allowed networks: a pair that reuses connections, and one that does not. */
export function openConnections(allowedNetworks: readonly string[], trustedCertificate?: string) {
  const isAllowed = addressGuard(allowedNetworks);
  const lookup = guardedLookup(isAllowed);
  const secureContext = tls.createSecureContext({ ca: trustedCertificate });
  const idleByOrigin = new Map<string, Socket[]>();
  /** Longest idle first. */
  const allIdle = new Map<Socket, { key: string; since: number }>();

  function forget(socket: Socket, key: string) {
    if (!allIdle.delete(socket)) return;
    const idle = idleByOrigin.get(key) ?? [];
    idle.splice(idle.lastIndexOf(socket), 1);
    if (idle.length === 0) idleByOrigin.delete(key);
  }

  function keep(socket: Connection, key: string) {
    socket.replyStart = undefined;
    if (!socket.writable) return void socket.destroy();
    allIdle.set(socket, { key, since: Date.now() });
    if (!idleByOrigin.get(key)?.push(socket)) idleByOrigin.set(key, [socket]);
    if (allIdle.size > MAX_IDLE) closeIdle(0);
  }

  function connect(isSecure: boolean, { host, port }: Origin, key: string): Socket {
    // Node skips the lookup for a literal address.
    if (isIP(host) && !isAllowed(host)) throw new AddressRefusal(host);
    const options = { host, port: Number(port), lookup, autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_MS };
    const servername = isIP(host) ? undefined : host.replace(/\.$/, '');
    const socket: Connection = isSecure ? tls.connect({ ...options, servername, secureContext }) : net.connect(options);
    // An idle connection has nothing to say, so whatever it says, it is done.
    const dropIfIdle = () => allIdle.has(socket) && socket.destroy();
    return socket
      .setNoDelay()
      .on('free', () => keep(socket, key))
      .on('data', (data: Buffer) => dropIfIdle() || (socket.replyStart ??= data))
      .on('error', dropIfIdle)
      .on('close', () => forget(socket, key));
  }

  function takeIdle(key: string): Socket | undefined {
    for (let socket; (socket = idleByOrigin.get(key)?.at(-1));) {
      forget(socket, key);
      if (socket.writable) return socket;
    }
    return undefined;
  }

  const agent = (protocol: Agent['protocol'], mayReuse: boolean): Agent => ({
    protocol,
    defaultPort: protocol === 'https:' ? 443 : 80,
    keepAlive: true,
    addRequest(request, origin) {
      const key = `${protocol}${origin.port}:${origin.host}`;
      const idle = mayReuse ? takeIdle(key) : undefined;
      request.reusedSocket = idle !== undefined;
      request.onSocket(idle ?? connect(protocol === 'https:', origin, key));
    },
  });

  /** Closes those that went idle before that time, and any beyond the bound. */
  function closeIdle(before: number) {
    for (const [socket, { key, since }] of allIdle) {
      if (since > before && allIdle.size <= MAX_IDLE) break;
      forget(socket, key);
      socket.destroy();
    }
  }
  const timer = setInterval(() => closeIdle(Date.now() - IDLE_MS), IDLE_MS / 3).unref();

  return {
    pooled: { http: agent('http:', true), https: agent('https:', true) },
    fresh: { http: agent('http:', false), https: agent('https:', false) },
    close: () => {
      clearInterval(timer);
      closeIdle(Infinity);
    },
  };
}
