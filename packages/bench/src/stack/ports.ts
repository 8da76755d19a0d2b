import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';

export const LOOPBACK = '127.0.0.1';

export const urlAt = (port: number): string => `http://${LOOPBACK}:${port}`;

const handedOut = new Set<number>();

/** Returns the port. The server does not keep the process alive. */
export async function listen(server: net.Server, port = 0): Promise<number> {
  await once(server.listen({ port, host: LOOPBACK, backlog: 8192 }).unref(), 'listening');
  return (server.address() as net.AddressInfo).port;
}

/** A port below the range of outgoing connections, so that none takes it while its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const server = net.createServer();
    if (!(await listen(server, port).catch(() => undefined))) continue;
    await once(server.close(), 'close');
    return port;
  }
}

export const answersOk = (url: string): Promise<boolean> =>
  fetch(url, { signal: AbortSignal.timeout(5000) }).then(
    (reply) => reply.ok,
    () => false,
  );
