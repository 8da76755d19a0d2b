import { useMemo } from 'react';
import { layOut } from '../text/json-tokens.ts';

/** An element for each piece would make the largest payloads slow to open, so those go without colour. */
const MOST_PIECES_COLOURED = 5000;

/** Indenting a large, deeply nested payload can make it 60 times as long, so past this it is shown as sent. */
const LONGEST_INDENTED = 3_000_000;

export function JsonView({ json, label }: { json: string; label: string }) {
  const content = useMemo(() => {
    const pieces = layOut(json);
    if (pieces.reduce((length, { text }) => length + text.length, 0) > LONGEST_INDENTED) return json;
    if (pieces.length > MOST_PIECES_COLOURED) return pieces.map(({ text }) => text).join('');
    return pieces.map(({ kind, text }, index) => (
      <span key={index} className={`json-${kind}`}>
        {text}
      </span>
    ));
  }, [json]);

  return (
    <pre className="code" role="group" aria-label={label} tabIndex={0}>
      {content}
    </pre>
  );
}
