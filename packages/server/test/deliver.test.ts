import { createHmac } from 'node:crypto';
import { CATALOG } from '@elido/core';
import { startProduct } from '@elido/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';

const product = await startProduct();
afterAll(product.stop);

test('a published event reaches its endpoint, signed in both schemes, and shows in the log', async () => {
  const { workspace, receiver, endpoint } = await product.setUp();
  const data = { ...CATALOG['link.created'].sample, workspace_id: workspace.id };
  const accepted = await workspace.publish(data);

  const { headers, body, event } = await receiver.request();
  expect(event()).toMatchObject({ type: 'link.created', id: accepted.id, data });
  const hex = createHmac('sha256', endpoint.secret)
    .update(`${headers['x-webhook-timestamp'] ?? ''}.${body}`)
    .digest('hex');
  expect(headers).toMatchObject({ 'x-elido-signature': `v1=${hex}`, 'x-webhook-signature': `v1=${hex}` });
  expect(new Webhook(endpoint.secret).verify(body, headers)).toEqual(event());

  const delivery = await workspace.newest(endpoint, { status: 'delivered' });
  expect(delivery).toMatchObject({ id: Number(headers['x-webhook-delivery']), payload: event(), attempt_count: 1 });
});
