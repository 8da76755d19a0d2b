// A bulk import as the SDK's users write it.
import { createPublisher } from '@elido/sdk';
import { importJob, linkEvent } from './import-job.ts';

const { url, token, workspaceId, events, ordered } = importJob();
const publisher = createPublisher({ url, token, ordered });
for (let seq = 0; seq < events; seq++) await publisher.publish(linkEvent(workspaceId, seq));
await publisher.flush();
