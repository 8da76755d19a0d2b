import { Button as BaseButton } from '@base-ui/react/button';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet';
  isSmall?: boolean;
  isBusy?: boolean;
  icon?: LucideIcon;
}

/** A button that is busy or disabled keeps the keyboard's focus. */
export function Button({ look = 'plain', isSmall, isBusy, icon, disabled, children, ...rest }: ButtonProps) {
  const Icon = isBusy ? LoaderCircle : icon;
  return (
    <BaseButton
      className={`button ${look}`}
      data-small={isSmall}
      data-icon-only={children === undefined || undefined}
      disabled={isBusy === true || disabled}
      focusableWhenDisabled
      {...rest}
    >
      {Icon && <Icon className={isBusy ? 'spin' : undefined} />}
      {children}
    </BaseButton>
  );
}
