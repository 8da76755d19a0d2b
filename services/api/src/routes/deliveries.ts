import {
  check,
  deliveryDetailSchema,
  deliverySchema,
  type Endpoint,
  invalidField,
  logQuerySchema,
  matchesType,
  Problem,
  statsQuerySchema,
  statsSchema,
  testEvent,
  testEventSchema,
} from '@elido/core';
import { findDelivery, listDeliveries, publishOwnEvent, readStats, retryDelivery } from '@elido/db';
import { z } from 'zod';
import { logOwner } from '../endpoint-view.ts';
import { type Call, ENDPOINT, endpointOf, notFound, route } from '../route.ts';

const DELIVERY = `${ENDPOINT}/deliveries/:delivery_id`;
const DAY_MS = 86_400_000;

async function deliveryOf(call: Call, endpoint: Endpoint) {
  const delivery = await findDelivery(call.db, logOwner(call, endpoint), call.ids.delivery_id);
  if (!delivery) throw notFound("delivery in this endpoint's log");
  return delivery;
}

function firstSubscribedType({ api }: Call, endpoint: Endpoint): string {
  const found = api.types.list().find(({ type, available }) => available && matchesType(endpoint, type));
  return found?.type ?? endpoint.events[0] ?? '';
}

export const deliveryRoutes = [
  route({
    method: 'get',
    path: `${ENDPOINT}/deliveries`,
    summary: "List an endpoint's deliveries, newest first",
    access: 'read',
    query: logQuerySchema,
    reply: z.array(deliverySchema),
    handle: async (call) => listDeliveries(call.db, logOwner(call, await endpointOf(call)), call.query),
  }),
  route({
    method: 'get',
    path: DELIVERY,
    summary: 'Read a delivery, with its attempts',
    access: 'read',
    reply: deliveryDetailSchema,
    handle: async (call) => deliveryOf(call, await endpointOf(call)),
  }),
  route({
    method: 'post',
    path: `${DELIVERY}/retry`,
    summary: 'Send a delivered or failed delivery again, with the same id and a full budget of attempts',
    access: 'edit',
    status: 202,
    reply: deliveryDetailSchema,
    async handle(call) {
      const endpoint = await endpointOf(call);
      const isRetried = await retryDelivery(call.db, endpoint.id, call.ids.delivery_id);
      const delivery = await deliveryOf(call, endpoint);
      if (!isRetried) throw new Problem('conflict', 'This delivery is still pending, so it will be sent anyway.');
      await call.audit('webhook.delivery_retried', { endpoint_id: endpoint.id, delivery_id: delivery.id });
      if (endpoint.isActive) call.wake([endpoint.id]);
      return delivery;
    },
  }),
  route({
    method: 'post',
    path: `${ENDPOINT}/test`,
    summary: 'Send a sample event, marked as a test, to this endpoint alone',
    access: 'edit',
    body: testEventSchema,
    status: 202,
    reply: deliverySchema,
    async handle(call) {
      const endpoint = await endpointOf(call);
      const type = call.body.type ?? firstSubscribedType(call, endpoint);
      const refusal = call.api.types.whyUnavailable(type);
      if (refusal) throw invalidField('type', refusal);

      const { eventId } = await publishOwnEvent(call.db, testEvent(endpoint, type, new Date()));
      if (endpoint.isActive) call.wake([endpoint.id]);
      const [delivery] = await listDeliveries(
        call.db,
        logOwner(call, endpoint),
        check(logQuerySchema, { event_id: eventId }),
      );
      if (!delivery) throw new Error('A test event has no delivery.');
      return delivery;
    },
  }),
  route({
    method: 'get',
    path: `${ENDPOINT}/stats`,
    summary: 'Count deliveries by status over time, with response times and the age of the backlog',
    access: 'read',
    query: statsQuerySchema,
    reply: statsSchema,
    async handle(call) {
      const now = new Date();
      return readStats(call.db, (await endpointOf(call)).id, call.query.since ?? new Date(now.getTime() - DAY_MS), now);
    },
  }),
];
