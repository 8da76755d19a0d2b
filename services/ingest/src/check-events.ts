import {
  batchOf,
  check,
  checkEvent,
  eventTypes,
  type FieldErrors,
  fieldProblem,
  idempotencyKeySchema,
  invalidField,
  isJsonObject,
  type Json,
  type NewEvent,
  Problem,
  redactor,
} from '@elido/core';
import type { Settings } from '@elido/runtime';
import { z } from 'zod';

const batchSchema = batchOf(z.unknown());

/** Turns request bodies into events, or throws what is wrong with them. */
export function eventChecker(settings: Settings) {
  const rules = { types: eventTypes(settings.EXTRA_EVENT_TYPES ?? []), redact: redactor(settings.REDACT_FIELDS ?? []) };

  return {
    one: (body: Json, headerKey: string | undefined): NewEvent[] => {
      if (headerKey && isJsonObject(body)) {
        const key = check(idempotencyKeySchema, headerKey, 'Idempotency-Key');
        const inBody = body.idempotency_key ?? key;
        if (typeof inBody !== 'string' || inBody.trim() !== key) {
          throw invalidField('idempotency_key', 'Must be the same as the Idempotency-Key header, if both are given.');
        }
        body.idempotency_key = key;
      }
      return [checkEvent(body, rules, new Date())];
    },

    many: (body: Json, headerKey: string | undefined): NewEvent[] => {
      const now = new Date();
      const errors: FieldErrors = {};
      let code: Problem['code'] = 'invalid';
      const events = check(batchSchema, body).events.flatMap((input, index) => {
        try {
          return [checkEvent(input, rules, now)];
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          if (error.code === 'too_large') code = error.code;
          for (const [field, messages] of Object.entries(error.errors ?? {})) {
            errors[field === 'body' ? `events.${index}` : `events.${index}.${field}`] = messages;
          }
          return [];
        }
      });
      if (Object.keys(errors).length > 0) throw fieldProblem(errors, code);

      // Ignoring it would leave a publisher who relies on it with duplicates.
      if (headerKey && events.some((event) => !event.idempotency)) {
        throw invalidField('Idempotency-Key', 'In a batch, give each event its own idempotency_key instead.');
      }
      return events;
    },
  };
}
