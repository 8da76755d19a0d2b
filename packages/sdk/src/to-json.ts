import { randomUUID } from 'node:crypto';

/** Node 20 has no JSON.rawJSON, so digits pass through JSON.stringify as a string that no user's text can imitate. */
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g');
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

export interface ExactNumber {
  readonly digits: string;
  toJSON: () => string;
}

/** A number that is sent with exactly these digits, such as `19.90`. */
export function exactNumber(digits: string): ExactNumber {
  if (!JSON_NUMBER.test(digits)) throw new TypeError(`${JSON.stringify(digits)} is not a JSON number.`);
  return { digits, toJSON: () => `${MARK}${digits}` };
}

const markBigints = (_name: string, value: unknown) => (typeof value === 'bigint' ? `${MARK}${value}` : value);

/** JSON.stringify, but a bigint or an `exactNumber` is written as its digits. */
export function toJson(value: unknown): string {
  let json;
  try {
    json = JSON.stringify(value);
  } catch {
    // A replacer slows every member down, so only a value that needs it gets it.
    json = JSON.stringify(value, markBigints);
  }
  return json.includes(MARK) ? json.replace(MARKED, '$1') : json;
}
