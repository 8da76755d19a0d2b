import type { EndpointKind, EndpointReply } from '@elido/core';
import { useEffect, useRef } from 'react';
import { useEventTypes } from '../api/queries.ts';
import { Choice, Field, FieldGroup } from '../ui/field.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { bindSetting, Controls, type DraftProps } from './controls.tsx';
import { CONTROL_SETTINGS, type Draft } from './draft.ts';
import { EventPicker } from './event-picker.tsx';
import { KINDS } from './kinds.ts';
import { readRefusal } from './refusal.ts';

interface EndpointFieldsProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  error: Error | null;
  /** The endpoint that is being edited, if it is not a new one. */
  stored?: EndpointReply;
}

/** Takes the keyboard to the first field that was refused, unfolding the controls if need be. */
function useFocusOnRefusal(error: Error | null) {
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const refused = error && fields.current?.querySelectorAll<HTMLElement>('[aria-invalid=true], [data-refused]');
    refused?.forEach((field) => field.closest('details')?.setAttribute('open', ''));
    refused?.[0]?.focus();
  }, [error]);
  return fields;
}

function KindChoices({ draft, edit, stored }: DraftProps & Pick<EndpointFieldsProps, 'stored'>) {
  const kinds = (Object.keys(KINDS) as EndpointKind[]).filter(
    (kind) => !stored || (KINDS[stored.kind].isSigned && KINDS[kind].isSigned),
  );
  if (kinds.length === 0) return null;
  return (
    <FieldGroup legend="Kind">
      <div className="kinds">
        {kinds.map((kind) => (
          <Choice
            key={kind}
            type="radio"
            name={`kind-${stored?.id ?? 'new'}`}
            className="boxed"
            label={KINDS[kind].label}
            hint={KINDS[kind].summary}
            checked={draft.kind === kind}
            onChange={() => edit({ kind })}
          />
        ))}
      </div>
    </FieldGroup>
  );
}

export function EndpointFields({ draft, onChange, error, stored }: EndpointFieldsProps) {
  const types = useEventTypes();
  const fields = useFocusOnRefusal(error);
  const { url, settings } = KINDS[draft.kind];
  const configKeys = [...CONTROL_SETTINGS, 'headers', 'filter', ...settings.map(({ key }) => key)];
  const refusal = readRefusal(error, ['url', 'description', 'events', ...configKeys.map((key) => `config.${key}`)]);
  const edit: DraftProps['edit'] = (changes) => onChange({ ...draft, ...changes });
  const props = { draft, refusal, edit };
  const bind = (key: 'url' | 'description') => ({
    value: draft[key],
    error: refusal.of(key),
    onChange: (text: string) => edit({ [key]: text }),
  });

  return (
    <div ref={fields} className="stack">
      <KindChoices {...props} stored={stored} />
      <div className="columns">
        {url && <Field {...url} inputMode="url" aria-required {...bind('url')} />}
        {settings.map(({ key, isRequired, ...prompt }) => (
          <Field
            key={key}
            {...prompt}
            isOptional={!isRequired}
            {...(key === 'bot_token' && stored && { placeholder: 'Leave empty to keep the stored one' })}
            {...bindSetting(props, key)}
          />
        ))}
        <Field
          label="Description"
          isOptional
          placeholder="What it is for"
          autoCapitalize="sentences"
          {...bind('description')}
        />
      </div>
      {draft.kind === 'siem' ? (
        <Notice tone="neutral">A SIEM endpoint gets every event of this workspace, so there is nothing to pick.</Notice>
      ) : (
        <FieldGroup legend="Events to send" error={refusal.of('events')}>
          <Loaded query={types} rows={4}>
            {(catalog) => (
              <EventPicker
                types={catalog}
                stored={stored?.events}
                value={draft.events}
                onChange={(events) => edit({ events })}
              />
            )}
          </Loaded>
        </FieldGroup>
      )}
      <Controls {...props} />
      <ErrorNotice message={refusal.rest} />
    </div>
  );
}
