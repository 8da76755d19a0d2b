import { Dialog } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from './button.tsx';

interface ModalProps {
  title: ReactNode;
  description?: ReactNode;
  shape?: 'narrow' | 'wide' | 'sheet';
  /** Shown beside the close button. */
  tools?: ReactNode;
  /** While a change is under way its reply, which may hold a secret, must have somewhere to show. */
  isBusy?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Only a sheet closes on a click outside, as the others hold input or a secret. */
export function Modal({ title, description, shape = 'narrow', tools, isBusy, onClose, children }: ModalProps) {
  const popup = useRef<HTMLDivElement>(null);
  return (
    <Dialog.Root open onOpenChange={() => isBusy !== true && onClose()} disablePointerDismissal={shape !== 'sheet'}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup ref={popup} initialFocus={popup} className={`modal ${shape}`}>
          <div className="modal-head">
            <div>
              <Dialog.Title>{title}</Dialog.Title>
              {description && <Dialog.Description className="muted">{description}</Dialog.Description>}
            </div>
            {tools}
            <Dialog.Close render={<Button look="quiet" icon={X} aria-label="Close" />} />
          </div>
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface ModalFormProps {
  onSubmit: () => void;
  /** The buttons that follow the one that closes. */
  buttons?: ReactNode;
  closeLabel?: string;
  children: ReactNode;
}

export const ModalForm = ({ onSubmit, buttons, closeLabel = 'Cancel', children }: ModalFormProps) => (
  <form
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    <div className="modal-body stack">{children}</div>
    <div className="modal-foot">
      {/* When the other buttons go, this one is made anew and takes the focus that they had. */}
      <Dialog.Close key={closeLabel} render={<Button autoFocus={!buttons}>{closeLabel}</Button>} />
      {buttons}
    </div>
  </form>
);
