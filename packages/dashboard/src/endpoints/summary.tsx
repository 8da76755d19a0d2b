import type { EndpointReply } from '@elido/core';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { ActionButton } from '../actions/actions.tsx';
import { KINDS } from '../form/kinds.ts';
import { Fact, Time } from '../ui/facts.tsx';
import { controlsOf, subscriptionsOf } from './describe.ts';

const MOST_CHIPS_FOLDED = 6;

function Chips({ texts }: { texts: string[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <ul className="chips">
      {(isOpen ? texts : texts.slice(0, MOST_CHIPS_FOLDED)).map((text) => (
        <li key={text}>{text}</li>
      ))}
      {texts.length > MOST_CHIPS_FOLDED && (
        <li>
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Show fewer' : `${texts.length - MOST_CHIPS_FOLDED} more`}
          </button>
        </li>
      )}
    </ul>
  );
}

export function Summary({ endpoint }: { endpoint: EndpointReply }) {
  const { label, isSigned } = KINDS[endpoint.kind];
  const controls = controlsOf(endpoint);
  return (
    <dl className="card summary">
      <Fact name="Kind">
        {label}
        <p className="hint">
          Added <Time at={endpoint.created_at} format="date" />
        </p>
      </Fact>
      <Fact name="Subscribed to">
        <Chips texts={subscriptionsOf(endpoint)} />
      </Fact>
      <Fact name="Controls">{controls.length > 0 ? <Chips texts={controls} /> : 'Defaults'}</Fact>
      <Fact name="Signing secret">
        <div className="row">
          {isSigned ? <code aria-hidden>whsec_••••••</code> : `None: ${label} requests are not signed`}
          {isSigned && (
            <ActionButton action="rotate" endpoint={endpoint} icon={KeyRound} isSmall>
              Rotate secret
            </ActionButton>
          )}
        </div>
        {endpoint.previous_expires_at && (
          <p className="hint">
            The previous one signs too until <Time at={endpoint.previous_expires_at} format="minute" />
          </p>
        )}
      </Fact>
    </dl>
  );
}
