import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'good' | 'warning' | 'bad' | 'neutral';

const ICONS = { good: CircleCheck, warning: TriangleAlert, bad: CircleAlert, neutral: Info };

interface NoticeProps {
  tone: Tone;
  title?: ReactNode;
  role?: 'alert' | 'status';
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone, title, role, action, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}

export const ErrorNotice = ({ message }: { message?: string }) =>
  message && (
    <Notice tone="bad" role="alert">
      {message}
    </Notice>
  );

export const Badge = ({ tone, children }: { tone?: Tone; children: ReactNode }) => (
  <span className="badge" data-tone={tone}>
    {children}
  </span>
);
