import type { Recovery } from '@elido/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { change } from '../api/client.ts';
import { endpointPath } from '../api/queries.ts';
import { Time } from '../ui/facts.tsx';
import { Choice } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toasts.tsx';
import { ActionDialog, type ActionProps } from './action-dialog.tsx';
import { WatchedRecovery } from './watched-recovery.tsx';

export function ResumeDialog(props: ActionProps) {
  const { endpoint, onClose } = props;
  const [sendsMissed, setSendsMissed] = useState(false);
  const resume = useMutation({
    // In this order, or an event published between the two calls would be missed for good.
    async mutationFn() {
      await change('PATCH', endpointPath(endpoint), { is_active: true });
      if (!sendsMissed) return undefined;
      return change<Recovery>('POST', `${endpointPath(endpoint)}/recover`, {
        since: endpoint.paused_at,
        missing: true,
      });
    },
    onSuccess(recovery) {
      if (recovery) return;
      toast('Endpoint resumed');
      onClose();
    },
  });

  return (
    <ActionDialog
      {...props}
      title={resume.data ? 'Endpoint resumed' : 'Resume this endpoint?'}
      mutation={resume}
      submitLabel="Resume"
      outcome={resume.data && <WatchedRecovery endpoint={endpoint} started={resume.data} />}
    >
      <p>
        It has been paused since <Time at={endpoint.paused_at} format="minute" />. Deliveries that were pending then go
        out now.
      </p>
      {endpoint.paused_reason && (
        <Notice tone="warning" title="It will be paused again unless this is mended">
          {endpoint.paused_reason}
        </Notice>
      )}
      <Choice
        className="boxed"
        label="Also send the events it missed"
        hint="Otherwise events from the pause are skipped. Recover can still send them later."
        checked={sendsMissed}
        onChange={setSendsMissed}
      />
    </ActionDialog>
  );
}
