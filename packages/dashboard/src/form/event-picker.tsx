import type { EventType } from '@elido/core';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/field.tsx';

type Option = Pick<EventType, 'type' | 'description'> & { available?: boolean };

interface PickerProps {
  types: EventType[];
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

export function EventPicker({ types, value, onChange }: PickerProps) {
  const inGroups = (...groups: EventType['group'][]) => types.filter(({ group }) => groups.includes(group));
  const common = inGroups('common');
  const hiddenTicks = value.filter((entry) => !common.some(({ type }) => type === entry));
  const [first] = useState(hiddenTicks);
  const [isOpen, setOpen] = useState(first.length > 0);

  const patterns = wildcards(types);
  // Such as a subscription.<action> that was given through the API.
  const unlisted = first
    .filter((entry) => ![...types, ...patterns].some(({ type }) => type === entry))
    .map((type) => ({ type, description: 'Not listed in the catalog.' }));

  const choices = (options: Option[]) => (
    <div className="choices">
      {options.map(({ type, description, available = true }) => {
        const isTicked = value.includes(type);
        const isCovered = value.some(
          (entry) => entry !== type && entry.endsWith('*') && type.startsWith(entry.slice(0, -1)),
        );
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
      {choices(common)}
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
          {choices([...inGroups('further', 'ours'), ...unlisted])}
          <p className="picker-group">Whole families</p>
          {choices(patterns)}
          <p className="picker-group">Planned</p>
          {choices(inGroups('planned'))}
        </>
      )}
    </div>
  );
}
