import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { toast } from './toasts.tsx';

const CONFIRMATION_MS = 2000;

interface CopyButtonProps extends ButtonProps {
  text: string;
  /** Follows "Copy" in the button's name. */
  what: string;
  isWhatShown?: boolean;
}

export function CopyButton({ text, what, isWhatShown, ...rest }: CopyButtonProps) {
  const [isCopied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMATION_MS);
    } catch {
      toast('The browser did not allow copying. Select the text and copy it by hand.', 'error');
    }
  }

  return (
    <Button isSmall icon={isCopied ? Check : Copy} onClick={() => void copy()} {...rest}>
      <span aria-live="polite">
        {isCopied ? 'Copied' : 'Copy'}
        <span className={isWhatShown ? undefined : 'visually-hidden'}> {what}</span>
      </span>
    </Button>
  );
}
