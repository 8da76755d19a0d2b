// HTTP/1.1 on bare sockets, so that the load takes little of the CPU that it shares with the target.
import { once } from 'node:events';
import net from 'node:net';
import { LOOPBACK } from '../stack/ports.ts';

const HEAD_END = '\r\n\r\n';
const LAST_CHUNK = '\r\n0\r\n\r\n';

export interface Post {
  path: string;
  authorization?: string;
  body: string;
}

/** Calls `onMessage` with the head and the raw body of each request or reply on the socket. */
export function readMessages(socket: net.Socket, onMessage: (head: string, body: string) => void): void {
  let unread = '';
  let head: string | undefined;
  let length = 0;

  socket.setNoDelay().on('data', (chunk: Buffer) => {
    unread += chunk.toString('latin1');
    for (;;) {
      if (head === undefined) {
        const end = unread.indexOf(HEAD_END);
        if (end < 0) return;
        head = unread.slice(0, end);
        unread = unread.slice(end + HEAD_END.length);
        length = /^transfer-encoding: *chunked/im.test(head)
          ? NaN
          : Number(/^content-length: *(\d+)/im.exec(head)?.[1] ?? 0);
      }
      if (Number.isNaN(length)) {
        // An empty body is the last chunk alone, without the line break that ends a chunk before it.
        const last = `\r\n${unread}`.indexOf(LAST_CHUNK);
        if (last < 0) return;
        length = last + LAST_CHUNK.length - 2;
      }
      if (unread.length < length) return;
      onMessage(head, unread.slice(0, length));
      unread = unread.slice(length);
      head = undefined;
    }
  });
}

/** One kept-alive connection, for one request at a time. `post` resolves to the status. */
export async function connect(port: number) {
  const socket = net.connect(port, LOOPBACK);
  await once(socket, 'connect');
  const closed = () => new Error('The target closed a connection.');
  let waiting: { resolve: (status: number) => void; reject: (error: Error) => void } | undefined;
  readMessages(socket, (head) => waiting?.resolve(Number(head.slice(9, 12))));
  socket.on('error', () => undefined).on('close', () => waiting?.reject(closed()));

  return {
    close: () => socket.destroy(),
    post: ({ path, authorization = '', body }: Post) =>
      new Promise<number>((resolve, reject) => {
        if (socket.destroyed) return reject(closed());
        waiting = { resolve, reject };
        socket.write(
          `POST ${path} HTTP/1.1\r\nHost: ${LOOPBACK}:${port}\r\nAuthorization: ${authorization}\r\n` +
            `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}${HEAD_END}${body}`,
        );
      }),
  };
}
