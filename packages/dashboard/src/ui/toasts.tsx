import { Toast } from '@base-ui/react/toast';
import { CircleAlert, CircleCheck, X } from 'lucide-react';

const manager = Toast.createToastManager();

export function toast(title: string, type: 'success' | 'error' = 'success'): void {
  manager.add({ title, type, timeout: type === 'error' ? 10_000 : 4000 });
}

export const toastError = (error: Error): void => toast(error.message, 'error');

function ToastList() {
  return Toast.useToastManager().toasts.map((shown) => (
    <Toast.Root key={shown.id} toast={shown} className="toast">
      {shown.type === 'error' ? <CircleAlert /> : <CircleCheck />}
      <Toast.Title render={<p />} />
      <Toast.Close aria-label="Dismiss" aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}

export const Toasts = () => (
  <Toast.Provider toastManager={manager}>
    <Toast.Portal>
      <Toast.Viewport className="toasts">
        <ToastList />
      </Toast.Viewport>
    </Toast.Portal>
  </Toast.Provider>
);
