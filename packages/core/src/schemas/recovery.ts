import { z } from 'zod';
import { id, time, timeText } from './fields.ts';

// These are strict: with a bound that is misspelt and ignored, they would reach more deliveries than were meant.
export const recoverFleetSchema = z.strictObject({
  since: time,
  until: time.nullish().describe('The default is now.'),
});

export const recoverSchema = recoverFleetSchema.extend({
  missing: z.boolean().nullish().describe('Also deliver matching events that the endpoint never got.'),
});
export type RecoverInput = z.input<typeof recoverSchema>;

export const cancelSchema = z.strictObject({
  until: time.nullish().describe('Only deliveries created up to this time. The default is now.'),
});

export const recoverySchema = z
  .object({
    id,
    action: z.enum(['recover', 'cancel']),
    endpoint_id: id.nullable().describe('Null when it covers every workspace.'),
    status: z.enum(['running', 'done']),
    progress: z.number().describe('From 0 to 1: how much of the window has been gone through.'),
    retried: z.int().describe('Failed deliveries made pending again.'),
    added: z.int().describe('Deliveries made for missed events.'),
    cancelled: z.int(),
    created_at: timeText,
    completed_at: timeText.nullable(),
  })
  .meta({ id: 'Recovery' });
export type Recovery = z.infer<typeof recoverySchema>;
