import { isNumber, stringify } from 'lossless-json';
import { exactNumber } from '../api/client.ts';

const ITEM = /\s*("(?:[^"\\]|\\.)*"|[^,"]*?)\s*(?:,|$)/gy;
const LITERALS = ['true', 'false', 'null'];

function parseItem(text: string): unknown {
  if (isNumber(text)) return exactNumber(text);
  return text.startsWith('"') || LITERALS.includes(text) ? JSON.parse(text) : text;
}

/**
 * Reads `email, 12, true, "12"` as a filter's value: JSON where it is JSON, and otherwise text.
 * Undefined if there is no value, or a quote is out of place.
 */
export function parseFilterValues(typed: string): unknown {
  // Phones and word processors curl quotes.
  const text = (typed.includes('"') ? typed : typed.replace(/[“”]/g, '"')).trim();
  const items = [...text.matchAll(ITEM)];
  if (items.map(([whole]) => whole).join('') !== text) return undefined;
  try {
    const values = items.flatMap(([, item]) => (item ? [parseItem(item)] : []));
    return values.length > 1 ? values : values[0];
  } catch {
    return undefined;
  }
}

const isPlainText = (value: unknown): value is string =>
  typeof value === 'string' && /^[^\p{Cc}]+$/u.test(value) && parseFilterValues(value) === value;

export const writeFilterValues = (values: unknown): string =>
  [values]
    .flat()
    .map((value) => (isPlainText(value) ? value : stringify(value)))
    .join(', ');
