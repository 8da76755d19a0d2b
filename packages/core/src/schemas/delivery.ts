import { z } from 'zod';
import { eventTypeName, fromText, id, oneOf, text, time, timeText, wholeNumber } from './fields.ts';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

const MAX_PAGE_SIZE = 100;

export const logQuerySchema = z.object({
  limit: fromText(wholeNumber(1))
    .default(50)
    .transform((limit) => Math.min(limit, MAX_PAGE_SIZE))
    .describe('Above 100 gives 100.'),
  offset: fromText(wholeNumber(0, 2 ** 31 - 1)).default(0),
  before: fromText(id).optional().describe('Only ids below this one. Unlike offset, it is as quick at any depth.'),
  status: oneOf(DELIVERY_STATUSES).optional(),
  event_type: text(100).toLowerCase().optional(),
  event_id: z
    .string()
    .trim()
    // No event has the number 0, so any other text finds nothing.
    .transform((value) => id.safeParse(Number(/^(?:evt_)?(\d+)$/i.exec(value)?.[1])).data ?? 0)
    .optional(),
  since: time.optional().describe('Created at or after this time.'),
  until: time.optional().describe('Created at or before this time.'),
  payload: oneOf(['include', 'omit']).default('include').describe('With omit, each payload is null.'),
});
export type LogQueryInput = z.input<typeof logQuerySchema>;
export type LogQuery = z.output<typeof logQuerySchema>;

export const testEventSchema = z.strictObject({
  type: eventTypeName.nullish().describe('The default is the first type that the endpoint subscribes to.'),
});

export const attemptSchema = z
  .object({
    started_at: timeText,
    http_status: z.int().nullable(),
    latency_ms: z.int(),
    error: z.string().nullable(),
    response_body: z.string().nullable().describe('The first 4 KiB.'),
  })
  .meta({ id: 'Attempt' });
export type AttemptReply = z.infer<typeof attemptSchema>;

export const deliverySchema = z
  .object({
    id,
    endpoint_id: id,
    event_id: z.string(),
    event_type: z.string(),
    payload: z.unknown().describe('The event as it was sent, digits intact.'),
    status: z.enum(DELIVERY_STATUSES),
    attempt_count: z.int(),
    max_attempts: z.int(),
    created_at: timeText,
    http_status: z.int().nullable(),
    latency_ms: z.int().nullable(),
    last_error: z.string().nullable(),
    response_body: z.string().nullable(),
    next_retry_at: timeText.nullable(),
    completed_at: timeText.nullable(),
  })
  .meta({ id: 'Delivery' });
export type DeliveryReply = z.infer<typeof deliverySchema>;

export const deliveryDetailSchema = deliverySchema.extend({
  attempts: z.array(attemptSchema).describe('Oldest first, earlier rounds included.'),
});
export type DeliveryDetail = z.infer<typeof deliveryDetailSchema>;
