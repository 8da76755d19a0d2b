import { type Accepted, type Endpoint, matches, newEvent } from '@elido/core';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as db from '../src/index.ts';
import { fixtures, keyring, newWorkspaceId } from './fixtures.ts';
import { MIGRATIONS, openEmptyStore } from './store.ts';

const { connection, database, close } = await openEmptyStore();
afterAll(close);
await db.migrate(connection, MIGRATIONS);
const { addEndpoint } = fixtures(database);

const LINK = { type: 'link.created', data: { tag: 'a' } };
const linkIn = (workspaceId: number) => newEvent({ ...LINK, workspaceId }, new Date());
const countEvents = (workspaceId: number) => database.prisma.event.count({ where: { workspaceId } });

test('publishing to workspaces that it has seen takes one statement, and three after a change', async () => {
  let statements = 0;
  const query: db.Db['query'] = (text, values) => {
    statements++;
    return database.query(text, values);
  };
  const publish = db.publisher({ ...database, query });
  const { workspaceId } = await addEndpoint();
  const withNoEndpoint = newWorkspaceId();
  async function cost() {
    statements = 0;
    await publish([[linkIn(workspaceId)], [linkIn(withNoEndpoint)]]);
    return statements;
  }

  expect([await cost(), await cost()]).toEqual([2, 1]);
  await addEndpoint({ workspaceId: withNoEndpoint });
  expect([await cost(), await cost()]).toEqual([3, 1]);
  expect(await countEvents(workspaceId)).toBe(4);
});

test('a change that leaves the version alone, as a restored backup can, is seen', async () => {
  const publish = db.publisher(database);
  const { id, workspaceId } = await addEndpoint();
  expect((await publish([[linkIn(workspaceId)]])).endpointIds).toEqual([id]);
  await database.prisma.endpoint.update({ where: { id }, data: { events: ['member.*'] } });
  expect((await publish([[linkIn(workspaceId)]])).endpointIds).toEqual([]);
});

test('after any changes, an event goes to just the endpoints that match it now, and is stored once', async () => {
  const fields = fc.record(
    {
      kind: fc.constantFrom('event' as const, 'siem' as const),
      events: fc.constantFrom(['*'], ['link.*'], ['member.*']),
      config: fc.constantFrom({}, { filter: { tag: 'a' } }, { filter: { tag: 'b' } }),
      isActive: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  // Each of two workspaces has two places for an endpoint. Null empties a place.
  const edit = fc.tuple(fc.nat(3), fc.option(fields));
  const publish = db.publisher(database);

  const seesEachChange = fc.asyncProperty(
    fc.array(fc.array(edit, { maxLength: 2 }), { size: 'small' }),
    async (rounds) => {
      const workspaceIds = [newWorkspaceId(), newWorkspaceId()] as const;
      const places = new Map<number, Endpoint>();
      for (const edits of rounds) {
        for (const [place, changes] of edits) {
          const old = places.get(place);
          places.delete(place);
          if (!changes) await db.deleteEndpoints(database, old ? [old.id] : []);
          else if (!old) places.set(place, await addEndpoint({ workspaceId: workspaceIds[place % 2], ...changes }));
          else {
            places.set(place, { ...old, ...changes });
            await db.saveEndpoint(database, keyring, { ...old, ...changes });
          }
        }
        const wanted = [...places.values()].filter((one) => one.isActive && matches({ ...one, ...one.config }, LINK));
        const { replies, endpointIds } = await publish([workspaceIds.map(linkIn)]);
        expect(new Set(endpointIds)).toEqual(new Set(wanted.map(({ id }) => id)));
        expect((replies[0] as Accepted[]).map(({ deliveries }) => deliveries)).toEqual(
          workspaceIds.map((id) => wanted.filter(({ workspaceId }) => workspaceId === id).length),
        );
      }
      expect(await countEvents(workspaceIds[0])).toBe(rounds.length);
    },
  );
  await fc.assert(seesEachChange, { seed: 4123, numRuns: 40 });
});
