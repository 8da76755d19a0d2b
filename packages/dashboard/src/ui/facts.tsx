import type { ReactNode } from 'react';
import { formatTime, type TimeFormat } from '../text/format.ts';

export const NONE = <span className="faint">–</span>;

export const Time = ({ at, format = 'second' }: { at: string | null; format?: TimeFormat }) =>
  at === null ? (
    NONE
  ) : (
    <time dateTime={at} title={`${formatTime(at, 'full')}\n${at}`}>
      {formatTime(at, format)}
    </time>
  );

/** One entry of a `dl`. */
export const Fact = ({ name, children }: { name: string; children: ReactNode }) => (
  <div>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);
