import type { EventType } from '@elido/core';
import { covers } from '@elido/core/patterns';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/field.tsx';

type Option = Pick<EventType, 'type' | 'description'> & { available?: boolean };

interface PickerProps {
  types: EventType[];
  /** The endpoint's events before this edit. */
  stored?: string[];
  value: string[];
  onChange: (events: string[]) => void;
}

function wildcards(types: EventType[]): Option[] {
  const resources = new Set(types.filter(({ available }) => available).map(({ type }) => type.replace(/\..*/, '')));
  return [
    { type: '*', description: 'Every event, future types included.' },
    ...[...resources].map((resource) => ({ type: `${resource}.*`, description: `Every ${resource} event.` })),
  ];
}

export function EventPicker({ types, stored = [], value, onChange }: PickerProps) {
  const inGroups = (...groups: EventType['group'][]) => types.filter(({ group }) => groups.includes(group));
  const common = inGroups('common');
  const patterns = wildcards(types);
  const [isOpen, setOpen] = useState(false);

  // What the endpoint has already stands beside the common types, also if the catalog does not list it.
  const own = stored
    .filter((entry) => !common.some(({ type }) => type === entry))
    .map((entry) => [...types, ...patterns].find(({ type }) => type === entry) ?? { type: entry, description: '' });
  const others = (options: Option[]) => options.filter(({ type }) => !stored.includes(type));
  const hiddenTicks = value.filter((entry) => ![...common, ...own].some(({ type }) => type === entry));

  const choices = (options: Option[]) => (
    <div className="choices">
      {options.map(({ type, description, available = true }) => {
        const isTicked = value.includes(type);
        const isCovered = value.some((entry) => entry !== type && covers(entry, type));
        return (
          <Choice
            key={type}
            label={<code>{type}</code>}
            hint={description}
            checked={isTicked || (isCovered && available)}
            disabled={!isTicked && (isCovered || !available)}
            onChange={(isChecked) => onChange(isChecked ? [...value, type] : value.filter((entry) => entry !== type))}
          />
        );
      })}
    </div>
  );

  return (
    <div className="picker">
      {choices([...common, ...own])}
      <Button
        look="quiet"
        isSmall
        icon={isOpen ? ChevronUp : ChevronDown}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? 'Show fewer' : `Show more${hiddenTicks.length > 0 ? ` (${hiddenTicks.length} ticked)` : ''}`}
      </Button>
      {isOpen && (
        <>
          {choices(others(inGroups('further', 'ours')))}
          <p className="picker-group">Whole families</p>
          {choices(others(patterns))}
          <p className="picker-group">Planned</p>
          {choices(others(inGroups('planned')))}
        </>
      )}
    </div>
  );
}
