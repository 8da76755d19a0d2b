import { Progress } from '@base-ui/react/progress';
import type { EndpointReply, Recovery } from '@elido/core';
import { useRecoveries } from '../api/queries.ts';
import { plural } from '../text/format.ts';

const deliveries = (count: number, state: string) => plural(count, `${state} delivery`, `${state} deliveries`);

function describe({ action, status, retried, added, cancelled }: Recovery): string {
  const ending = status === 'running' ? ' so far.' : '.';
  if (action === 'cancel') return `${deliveries(cancelled, 'pending')} cancelled${ending}`;
  if (status === 'done' && retried + added === 0) return 'There was nothing to send again in that time.';
  const parts = [retried > 0 && deliveries(retried, 'failed'), added > 0 && plural(added, 'missed event')];
  return `${parts.filter(Boolean).join(' and ') || 'Nothing'} queued${ending}`;
}

export function RecoveryProgress({ recovery }: { recovery: Recovery }) {
  const isCancel = recovery.action === 'cancel';
  const [running, done] = isCancel ? ['Cancelling…', 'Cancellation done'] : ['Recovering…', 'Recovery done'];
  const isDone = recovery.status === 'done';
  return (
    <Progress.Root className="progress" value={isDone ? 100 : Math.floor(recovery.progress * 100)}>
      <Progress.Label className="label">{isDone ? done : running}</Progress.Label>
      <Progress.Value className="muted" />
      <Progress.Track className="progress-track">
        <Progress.Indicator className="progress-bar" />
      </Progress.Track>
      <p className="muted">{describe(recovery)}</p>
    </Progress.Root>
  );
}

/** Whoever started them, and in whichever browser. */
export function RunningRecoveries({ endpoint }: { endpoint: EndpointReply }) {
  const running = useRecoveries(endpoint).data?.filter(({ status }) => status === 'running');
  return running?.map((recovery) => (
    <div key={recovery.id} className="card card-body">
      <RecoveryProgress recovery={recovery} />
    </div>
  ));
}
