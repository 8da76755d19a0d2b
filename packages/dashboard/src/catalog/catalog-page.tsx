import type { EventType } from '@elido/core';
import { ChevronRight, SearchX } from 'lucide-react';
import { useState } from 'react';
import { useEventTypes } from '../api/queries.ts';
import { useMember } from '../api/session.ts';
import { useTitle } from '../shell/use-title.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Field } from '../ui/field.tsx';
import { JsonView } from '../ui/json-view.tsx';
import { Badge } from '../ui/notice.tsx';
import { Empty, Loaded } from '../ui/states.tsx';

const GROUPS: Record<EventType['group'], string> = {
  common: 'Common',
  further: 'More events',
  ours: 'About your endpoints',
  planned: 'Planned',
};

function Entry({ entry: { type, description, available, required_fields: required, sample } }: { entry: EventType }) {
  const workspace = { workspace_id: useMember().workspace_id };
  const data = 'workspace_id' in sample ? { ...sample, ...workspace } : sample;
  const json = JSON.stringify({
    type,
    ...workspace,
    timestamp: '2026-09-22T09:42:11Z',
    data,
    id: 'evt_1790070131000000',
  });

  return (
    <details className="catalog-entry">
      <summary>
        <ChevronRight className="chevron" />
        <code>{type}</code>
        <span className="muted">{description}</span>
        {!available && <Badge>Not sent yet</Badge>}
      </summary>
      <div className="stack tight">
        <div className="spread">
          <p className="hint">A sample body.{required.length > 0 && ` Its data always has ${required.join(', ')}.`}</p>
          <CopyButton text={json} what={`the sample of ${type}`} />
        </div>
        <JsonView json={json} label={`Sample of ${type}`} />
      </div>
    </details>
  );
}

function Groups({ types }: { types: EventType[] }) {
  if (types.length === 0) {
    return (
      <Empty icon={SearchX} title="No event type matches">
        Try a shorter word, such as link, member or domain.
      </Empty>
    );
  }
  return Object.entries(GROUPS).map(([group, title]) => {
    const entries = types.filter((entry) => entry.group === group);
    return (
      entries.length > 0 && (
        <section key={group} className="stack tight">
          <h2>{title}</h2>
          <div className="card">
            {entries.map((entry) => (
              <Entry key={entry.type} entry={entry} />
            ))}
          </div>
        </section>
      )
    );
  });
}

export function CatalogPage() {
  useTitle('Event catalog');
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const matches = ({ type, description }: EventType) =>
    words.every((word) => `${type} ${description}`.toLowerCase().includes(word));

  return (
    <>
      <div className="page-head">
        <div>
          <h1>Event catalog</h1>
          <p className="muted">Every event that an endpoint can subscribe to. Open one to see a sample.</p>
        </div>
        <Field
          label="Search events"
          isLabelHidden
          type="search"
          placeholder="Search events"
          value={search}
          onChange={setSearch}
        />
      </div>
      <Loaded query={useEventTypes()} rows={8}>
        {(types) => <Groups types={types.filter(matches)} />}
      </Loaded>
    </>
  );
}
