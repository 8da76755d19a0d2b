import { useState } from 'react';
import type { Refusal } from '../form/refusal.ts';
import { fromLocalField, toLocalField } from '../text/format.ts';
import { Field } from '../ui/field.tsx';
import { type Period, PERIODS } from './period.ts';

interface PeriodFieldsProps {
  value: Period;
  onChange: (period: Period) => void;
  /** In a toolbar the labels are hidden, and "Any time" is offered. */
  isFilter?: boolean;
  refusal?: Refusal;
}

/** It keeps the text as typed: a half-typed year, such as 0002, does not survive the trip to UTC and back. */
function Edge({ name, value, onChange, isFilter, refusal }: PeriodFieldsProps & { name: 'since' | 'until' }) {
  const edge = name === 'since' ? 'start' : 'end';
  const [typed, setTyped] = useState('');
  return (
    <Field
      label={name === 'since' ? 'From' : 'Until'}
      isOptional={!isFilter && name === 'until'}
      type="datetime-local"
      max="9999-12-31T23:59"
      value={fromLocalField(typed, edge) === value[name] ? typed : toLocalField(value[name])}
      error={refusal?.of(name)}
      onChange={(text) => {
        setTyped(text);
        onChange({ ...value, [name]: fromLocalField(text, edge) });
      }}
    />
  );
}

export function PeriodFields(props: PeriodFieldsProps) {
  const { value, onChange, isFilter } = props;
  const options = PERIODS.map(([name, label]) => [name, label] as const);
  return (
    <>
      <Field
        label="Time"
        isLabelHidden={isFilter}
        options={isFilter ? [['', 'Any time'], ...options] : options}
        value={value.time}
        onChange={(time) => onChange({ time, since: '', until: '' })}
      />
      {value.time === 'custom' && (
        <div className="edges">
          <Edge name="since" {...props} />
          <Edge name="until" {...props} />
        </div>
      )}
    </>
  );
}
