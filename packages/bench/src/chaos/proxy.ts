import net from 'node:net';
import { listen, LOOPBACK } from '../stack/ports.ts';

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

/** Passes TCP connections on to a port on loopback, and can hold them up or break them. */
export async function startProxy(toPort: number) {
  const sockets = new Set<net.Socket>();
  let stalls = 0;

  function pass(from: net.Socket, to: net.Socket) {
    sockets.add(from);
    from.on('data', (chunk: Buffer) => to.write(chunk));
    from.on('error', () => to.destroy());
    from.on('close', () => sockets.delete(from) && to.end());
    if (stalls > 0) from.pause();
  }

  const server = net.createServer({ noDelay: true }, (client) => {
    const store = net.connect({ port: toPort, host: LOOPBACK, noDelay: true });
    pass(client, store);
    pass(store, client);
  });

  return {
    port: await listen(server),
    /** Nothing gets through, on new connections either, until each stall has had its `resume`. */
    stall() {
      stalls++;
      for (const socket of sockets) socket.pause();
    },
    resume() {
      if (--stalls === 0) for (const socket of sockets) socket.resume();
    },
    /** Drops every connection, with whatever it holds: a statement may have run whose reply is lost. */
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
}
