import type { Sink } from '../load/sink.ts';
import { bundle } from '../stack/bundle.ts';
import { answersOk, freePort, urlAt } from '../stack/ports.ts';
import type { Sandbox } from '../stack/sandbox.ts';
import { apiAt, type Target, type TenantEvent } from './target.ts';

export async function startRelay(sandbox: Sandbox, sink: Sink): Promise<Target> {
  const port = await freePort();
  const child = await sandbox.start({
    name: 'relay',
    file: process.execPath,
    args: [await bundle(sandbox, new URL('relay-server.ts', import.meta.url)), port],
    options: { env: sink.environment },
    isUp: () => answersOk(urlAt(port)),
  });
  const many = (events: TenantEvent[]) => ({ path: '/', body: JSON.stringify({ events }) });
  return {
    port,
    children: [child],
    addTenant: (tenant, endpoints) =>
      apiAt(urlAt(port))('POST', '/', { tenant, urls: endpoints.map(({ url }) => url) }),
    one: (event) => many([event]),
    many,
  };
}
