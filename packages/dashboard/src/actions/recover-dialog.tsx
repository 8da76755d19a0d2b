import type { Recovery } from '@elido/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { change } from '../api/client.ts';
import { endpointPath } from '../api/queries.ts';
import { readRefusal } from '../form/refusal.ts';
import { type Period, windowOf } from '../log/period.ts';
import { PeriodFields } from '../log/period-fields.tsx';
import { Choice } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { ActionDialog, type ActionProps } from './action-dialog.tsx';
import { WatchedRecovery } from './watched-recovery.tsx';

const FIELDS = ['since', 'until'];

export function RecoverDialog(props: ActionProps) {
  const { endpoint } = props;
  const [period, setPeriod] = useState<Period>({ time: '24h', since: '', until: '' });
  const [missing, setMissing] = useState(false);
  const recover = useMutation({
    mutationFn: () =>
      change<Recovery>('POST', `${endpointPath(endpoint)}/recover`, { ...windowOf(period, Date.now()), missing }),
  });

  return (
    <ActionDialog
      {...props}
      title="Recover deliveries"
      mutation={recover}
      fields={FIELDS}
      submitLabel="Recover"
      outcome={recover.data && <WatchedRecovery endpoint={endpoint} started={recover.data} />}
    >
      <p>Every failed delivery from this time is sent again, with the same ID and a full set of attempts.</p>
      <div className="period">
        <PeriodFields value={period} onChange={setPeriod} refusal={readRefusal(recover.error, FIELDS)} />
      </div>
      <Choice
        className="boxed"
        label="Also send events it never got"
        hint="Matching events from while it was paused, or from before it was added."
        checked={missing}
        onChange={setMissing}
      />
      {!endpoint.is_active && (
        <Notice tone="warning">This endpoint is paused, so they will wait until you resume it.</Notice>
      )}
    </ActionDialog>
  );
}
