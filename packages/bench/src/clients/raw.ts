// The batch route at its best: full batches on bare sockets, with a key on each event as the SDK has.
import { connect } from '../load/wire.ts';
import { importJob, linkEvent } from './import-job.ts';

const BATCH = 1000;
const CONNECTIONS = 4;

const { url, token, workspaceId, events, ordered } = importJob();
let next = 0;

const nextEvent = () => ({ ...linkEvent(workspaceId, next), idempotency_key: `link-${next++}` });

async function work() {
  const { post, close } = await connect(Number(new URL(url).port));
  while (next < events) {
    const body = JSON.stringify({ events: Array.from({ length: Math.min(BATCH, events - next) }, nextEvent) });
    const status = await post({ path: '/v1/events/batch', authorization: `Bearer ${token}`, body });
    if (status !== 202) throw new Error(`Publishing got a ${status}.`);
  }
  close();
}

await Promise.all(Array.from({ length: ordered ? 1 : CONNECTIONS }, work));
