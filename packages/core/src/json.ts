import { isSafeNumber, parse } from 'lossless-json';

/** JSON text that is written out as it stands: a number that a double would change, or a stored body. */
export class RawJson {
  constructor(readonly text: string) {}
}

export type Json = string | number | boolean | null | RawJson | Json[] | JsonObject;
export interface JsonObject {
  [name: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof RawJson);
}

/** Every number but a short whole one, which is always exact. It also matches such text inside strings, harmlessly. */
const DOUBTFUL_NUMBER = /[:,[]\s*(?!-?[1-9]\d{0,14}[\s,}\]])(-?\d[\d.eE+-]*)(?=[\s,}\]])/g;

function parser(fitsDouble: (digits: string) => boolean): (text: string) => Json {
  const parseNumber = (digits: string) => (fitsDouble(digits) ? Number(digits) : new RawJson(digits));
  // As with JSON.parse, the last of two members with one name wins.
  const parseDigitByDigit = (text: string) =>
    parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;

  return (text) => {
    // The native parser is ten times as quick, and as exact for nearly every text.
    for (const [, digits = ''] of text.matchAll(DOUBTFUL_NUMBER))
      if (!fitsDouble(digits)) return parseDigitByDigit(text);
    const value = JSON.parse(text) as Json;
    return typeof value === 'number' ? parseDigitByDigit(text) : value;
  };
}

/** Parses so that every number is written back with the same digits, `1.50` included. */
export const parseKeepingDigits = parser((digits) => String(Number(digits)) === digits);

/** Parses so that every number keeps its value: `5.0` is 5, and `9007199254740993` stays exact. */
export const parseKeepingValues = parser((digits) => isSafeNumber(digits));

/** JSON.stringify copies a character at a time. From this length on, it pays to look whether a string needs that. */
const LONG_STRING = 1024;
const MAY_NEED_ESCAPE = /[^ !#-[\]-\ud7ff]/;

/** Whether a value holds anything that JSON.stringify would write wrongly or slowly. */
function needsParts(value: unknown): boolean {
  if (typeof value === 'string') return value.length >= LONG_STRING;
  return (
    typeof value === 'object' && value !== null && (value instanceof RawJson || Object.values(value).some(needsParts))
  );
}

/** Like JSON.stringify, but writes `RawJson` as it stands. With `sorted`, equal data gives equal text. */
export const writeJson = (value: unknown, sorted = false): string =>
  sorted || needsParts(value) ? writeByParts(value, sorted) : JSON.stringify(value);

function writeByParts(value: unknown, sorted: boolean): string {
  if (typeof value === 'string' && !MAY_NEED_ESCAPE.test(value)) return `"${value}"`;
  if (typeof value !== 'object' || value === null || value instanceof Date) return JSON.stringify(value);
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => writeByParts(item, sorted)).join(',')}]`;

  const names = Object.keys(value);
  let members = '';
  for (const name of sorted ? names.sort() : names) {
    const member = (value as Record<string, unknown>)[name];
    if (member !== undefined) members += `${members && ','}${JSON.stringify(name)}:${writeByParts(member, sorted)}`;
  }
  return `{${members}}`;
}
