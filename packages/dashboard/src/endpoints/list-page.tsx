import type { EndpointReply } from '@elido/core';
import { Plus, SearchX, Webhook } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ActionsHeading } from '../actions/actions-heading.tsx';
import { Actions } from '../actions/actions.tsx';
import { useEndpoints } from '../api/queries.ts';
import { useMember } from '../api/session.ts';
import { KINDS } from '../form/kinds.ts';
import { useTitle } from '../shell/use-title.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/field.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { addressOf } from './describe.ts';
import { EndpointRow } from './endpoint-row.tsx';
import { NewEndpoint } from './new-endpoint.tsx';

const MOST_WITHOUT_SEARCH = 8;

function EndpointTable({ endpoints }: { endpoints: EndpointReply[] }) {
  const [search, setSearch] = useState('');
  const found = endpoints.filter((endpoint) =>
    [endpoint.description, addressOf(endpoint), KINDS[endpoint.kind].label, ...endpoint.events]
      .join(' ')
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );

  return (
    <div className="card">
      {(endpoints.length > MOST_WITHOUT_SEARCH || search) && (
        <div className="toolbar">
          <Field
            label="Search endpoints"
            isLabelHidden
            type="search"
            placeholder="Search endpoints"
            value={search}
            onChange={setSearch}
          />
        </div>
      )}
      <table className="table endpoints" aria-label="Endpoints" hidden={found.length === 0}>
        <thead>
          <tr>
            <th className="name">Endpoint</th>
            <th className="health">Status</th>
            <th className="kind">Kind</th>
            <th className="activity">Last 24 hours</th>
            <ActionsHeading />
          </tr>
        </thead>
        <tbody>
          {found.map((endpoint) => (
            <EndpointRow key={endpoint.id} endpoint={endpoint} />
          ))}
        </tbody>
      </table>
      {found.length === 0 && <Empty icon={SearchX} title="No endpoint matches" />}
    </div>
  );
}

export function ListPage() {
  useTitle('Endpoints');
  const { can_edit: canEdit } = useMember();
  const query = useEndpoints();
  const newButton = useRef<HTMLButtonElement>(null);
  const [isAdding, setAdding] = useState(false);
  const isEmpty = query.data?.length === 0;
  // The form opens by itself for the first endpoint, and stays after that to show the secret.
  if (isEmpty && canEdit && !isAdding) setAdding(true);

  function showForm(isShown: boolean) {
    flushSync(() => setAdding(isShown));
    (document.getElementById('new-endpoint') ?? newButton.current)?.focus();
  }

  return (
    <Actions>
      <div className="page-head">
        <div>
          <h1>Webhooks</h1>
          <p className="muted">
            Endpoints get this workspace's events as they happen.
            {!canEdit && ' To change them, ask an admin for the workspace.edit permission.'}
          </p>
        </div>
        {canEdit && !isAdding && (
          <Button ref={newButton} look="primary" icon={Plus} onClick={() => showForm(true)}>
            New endpoint
          </Button>
        )}
      </div>
      {canEdit && isAdding && <NewEndpoint isFirst={isEmpty} onClose={() => showForm(false)} />}
      <Loaded query={query} rows={5}>
        {(endpoints) => !isEmpty && <EndpointTable endpoints={endpoints} />}
      </Loaded>
      {isEmpty && !canEdit && (
        <div className="card">
          <Empty icon={Webhook} title="No endpoints yet">
            Once an owner or an admin adds one, its deliveries show here.
          </Empty>
        </div>
      )}
    </Actions>
  );
}
