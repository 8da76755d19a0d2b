import { setTimeout as sleep } from 'node:timers/promises';
import { type DeliveryDetail, MASK } from '@elido/core';
import { type Receiver, startProduct, until } from '@elido/testing';
import { afterAll, expect, test } from '@jest/globals';

const product = await startProduct({ RETRY_DELAYS: '0.3,0.3' });
afterAll(product.stop);

const numbers = (receiver: Receiver) => receiver.requests.map(({ event }) => event().data.n);

test.concurrent.each([
  [{ max_concurrency: 3 }, 3],
  [{}, 32],
])('with %j, %i requests are open at once, and no more', async (config, cap) => {
  const { workspace, receiver } = await product.setUp(undefined, { config });
  const isFull = until('every slot to be used', () => receiver.mostOpen >= cap);
  receiver.answer = () => isFull.then(() => sleep(20, 200));
  await workspace.publishMany(cap * 4);
  await receiver.got(cap * 4);
  expect(receiver.mostOpen).toBe(cap);
});

test.concurrent.each([
  [10, 12],
  [0.25, 2],
])(
  'a rate limit of %f a second spaces attempts, from one turn to the next too, and spends none',
  async (rate, count) => {
    const { workspace, endpoint } = await product.setUp(undefined, { config: { rate_limit: rate } });
    const starts: number[] = [];
    for (let n = 0; n < count; n++) {
      await workspace.publish({ n });
      const { id } = await workspace.newest(endpoint, { status: 'delivered', attempt_count: 1 });
      const { json } = await workspace.api<DeliveryDetail>('GET', `/${endpoint.id}/deliveries/${id}`);
      starts.push(Date.parse(json.attempts[0]?.started_at ?? ''));
    }
    // The limit reads the clock a moment before the attempt does.
    expect((starts.at(-1) ?? 0) - (starts[0] ?? 0)).toBeGreaterThanOrEqual(((count - 1) * 1000) / rate - 50);
  },
);

test.concurrent('an ordered endpoint gets one at a time, in order, and a retry holds back the rest', async () => {
  const failing = new Set([3, 4, 40, 41, 42]);
  const { workspace, receiver } = await product.setUp(({ index }) => sleep(1, failing.has(index) ? 500 : 200), {
    config: { ordered: true },
  });
  await workspace.publishMany(60);
  await receiver.got(64);
  const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);
  expect(numbers(receiver)).toEqual([...range(0, 4), 3, 3, ...range(4, 39), 38, 38, ...range(39, 60)]);
  expect(receiver.mostOpen).toBe(1);
  const sequence = receiver.requests.map(({ headers }) => Number(headers['x-elido-sequence']));
  expect(sequence).toEqual(sequence.toSorted((a, b) => a - b));
});

test.concurrent('cancelling the delivery that holds an ordered endpoint lets the rest go', async () => {
  const { workspace, receiver, endpoint } = await product.setUp(({ index }) => (index === 0 ? 500 : 200), {
    config: { ordered: true, retry_delays: [3600] },
  });
  await workspace.publish({ n: 0 });
  const stuck = await workspace.newest(endpoint, { attempt_count: 1 });
  await workspace.publish({ n: 1 });
  await workspace.api('POST', `/${endpoint.id}/cancel`, { until: stuck.created_at });
  await workspace.newest(endpoint, { status: 'delivered' });
  expect(numbers(receiver)).toEqual([0, 1]);
});

test.concurrent("an endpoint's own schedule sets its attempts", async () => {
  const { workspace, receiver, endpoint } = await product.setUp(() => 500, {
    config: { retry_delays: [0, 0, 0.1, 0] },
  });
  await workspace.publish();
  await workspace.newest(endpoint, { status: 'failed', attempt_count: 5, max_attempts: 5 });
  expect(receiver.requests).toHaveLength(5);
});

test.concurrent('extra headers are sent, and kept out of the log when the receiver repeats them', async () => {
  const config = { headers: { Authorization: 'Splunk 1111-aaaa' } };
  const { workspace, receiver, endpoint } = await product.setUp((_, response) => response.end('bad token 1111-aaaa'), {
    config,
  });
  await workspace.publish();
  expect((await receiver.request()).headers.authorization).toBe('Splunk 1111-aaaa');
  expect(await workspace.newest(endpoint, { status: 'delivered' })).toMatchObject({
    response_body: `bad token ${MASK}`,
  });
});

test.concurrent("an endpoint is served while its workspace's other endpoints hang on a backlog", async () => {
  const { workspace, receiver } = await product.setUp(undefined, { events: ['link.deleted'] });
  const hanging = await product.receiver(() => undefined);
  for (let count = 0; count < 10; count++) await workspace.create(hanging.url, { events: ['link.created'] });
  await workspace.publishMany(50);
  await hanging.got(20);
  await workspace.publish({ n: 7 }, 'link.deleted');
  await receiver.request();
  expect(numbers(receiver)).toEqual([7]);
  hanging.close();
});
