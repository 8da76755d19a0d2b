import type { Recovery } from '@elido/core';
import { useMutation } from '@tanstack/react-query';
import { change } from '../api/client.ts';
import { endpointPath } from '../api/queries.ts';
import { ActionDialog, type ActionProps } from './action-dialog.tsx';
import { WatchedRecovery } from './watched-recovery.tsx';

export function CancelDialog(props: ActionProps) {
  const { endpoint } = props;
  const cancel = useMutation({ mutationFn: () => change<Recovery>('POST', `${endpointPath(endpoint)}/cancel`, {}) });
  return (
    <ActionDialog
      {...props}
      title="Cancel pending deliveries?"
      mutation={cancel}
      submitLabel="Cancel deliveries"
      submitLook="danger"
      closeLabel="Keep them"
      outcome={cancel.data && <WatchedRecovery endpoint={endpoint} started={cancel.data} />}
    >
      <p>
        Every delivery that is waiting now is marked as failed, and is not sent. Retry and Recover can bring them back.
      </p>
    </ActionDialog>
  );
}
