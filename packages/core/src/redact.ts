import { looseName } from './check.ts';
import { isJsonObject, type Json, type JsonObject } from './json.ts';
import { invalidField } from './problem.ts';

export const MAX_NESTING = 64;

// prettier-ignore
const CREDENTIAL_ENDINGS = [
  'password', 'passphrase', 'token', 'secret', 'apikey', 'secretkey', 'privatekey', 'encryptionkey', 'inviteurl',
];

/** Removes credentials from `data`, in place and at any depth. */
export type Redact = (data: JsonObject) => void;

/** `extraEndings` hold only letters, digits, `_` and `-`. */
export function redactor(extraEndings: readonly string[]): Redact {
  const endings = [...CREDENTIAL_ENDINGS, ...extraEndings.map(looseName)];
  const credentialName = new RegExp(`(?:${endings.join('|')})(?:s|hash|digest)?$`);

  function redact(value: Json | undefined, depth: number): void {
    if (!Array.isArray(value) && !isJsonObject(value)) return;
    if (depth > MAX_NESTING) throw invalidField('data', `Must not be nested more than ${MAX_NESTING} levels deep.`);
    if (Array.isArray(value)) {
      for (const item of value) redact(item, depth + 1);
      return;
    }
    for (const name of Object.keys(value)) {
      // A boolean such as has_password tells of a credential, and is none.
      const isCredential = typeof value[name] !== 'boolean' && credentialName.test(looseName(name).trim());
      if (isCredential) Reflect.deleteProperty(value, name);
      else redact(value[name], depth + 1);
    }
  }
  return (data) => redact(data, 1);
}
