import type { EndpointReply } from '@elido/core';
import type { ComponentProps, ReactNode } from 'react';
import { nameOf } from '../endpoints/describe.ts';
import { readRefusal } from '../form/refusal.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export interface ActionProps {
  /** As it was when the dialog opened. */
  endpoint: EndpointReply;
  onClose: () => void;
}

interface ActionDialogProps extends ActionProps, Pick<ComponentProps<typeof Modal>, 'title' | 'shape'> {
  mutation: { isPending: boolean; error: Error | null; mutate: () => void };
  /** The fields whose errors the children show. With "all", they show every error. */
  fields?: string[] | 'all';
  submitLabel: string;
  submitLook?: ButtonProps['look'];
  closeLabel?: string;
  /** Once there is one, it takes the place of the form. */
  outcome?: ReactNode;
  children: ReactNode;
}

/** A dialog that asks, makes one change to an endpoint, and shows its error or its outcome. */
export function ActionDialog(props: ActionDialogProps) {
  const { endpoint, onClose, title, shape, mutation, fields = [], outcome } = props;
  const submit = (
    <Button type="submit" look={props.submitLook ?? 'primary'} isBusy={mutation.isPending}>
      {props.submitLabel}
    </Button>
  );
  const description = <span className="truncate">{nameOf(endpoint)}</span>;

  return (
    <Modal title={title} description={description} shape={shape} isBusy={mutation.isPending} onClose={onClose}>
      <ModalForm
        onSubmit={() => !outcome && !mutation.isPending && mutation.mutate()}
        buttons={!outcome && submit}
        closeLabel={outcome ? 'Done' : props.closeLabel}
      >
        {outcome ?? props.children}
        {fields !== 'all' && <ErrorNotice message={readRefusal(mutation.error, fields).rest} />}
      </ModalForm>
    </Modal>
  );
}
