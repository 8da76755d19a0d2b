import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { change } from '../api/client.ts';
import { endpointPath } from '../api/queries.ts';
import { toChanges, toDraft } from '../form/draft.ts';
import { EndpointFields } from '../form/endpoint-fields.tsx';
import { toast } from '../ui/toasts.tsx';
import { ActionDialog, type ActionProps } from './action-dialog.tsx';

export function EditDialog(props: ActionProps) {
  const { endpoint, onClose } = props;
  const [draft, setDraft] = useState(() => toDraft(endpoint));
  const save = useMutation({
    mutationFn: async () => change('PATCH', endpointPath(endpoint), toChanges(endpoint, draft)),
    onSuccess() {
      toast('Changes saved');
      onClose();
    },
  });

  return (
    <ActionDialog {...props} title="Edit endpoint" shape="wide" mutation={save} fields="all" submitLabel="Save changes">
      <EndpointFields draft={draft} onChange={setDraft} error={save.error} stored={endpoint} />
    </ActionDialog>
  );
}
