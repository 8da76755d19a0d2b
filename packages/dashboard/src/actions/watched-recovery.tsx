import type { EndpointReply, Recovery } from '@elido/core';
import { useRecoveries } from '../api/queries.ts';
import { RecoveryProgress } from '../endpoints/recoveries.tsx';

/** A recovery that was just started, followed to its end. */
export function WatchedRecovery({ endpoint, started }: { endpoint: EndpointReply; started: Recovery }) {
  const recovery = useRecoveries(endpoint).data?.find(({ id }) => id === started.id) ?? started;
  return (
    <div className="stack tight" role="status">
      <RecoveryProgress recovery={recovery} />
      {recovery.status === 'running' && <p className="hint">You can close this: it carries on in the background.</p>}
    </div>
  );
}
