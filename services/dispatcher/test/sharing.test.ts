import { setImmediate as nextRound } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formLine } from '../src/turn/line.ts';
import { type Room, shareRoom } from '../src/turn/room.ts';

const ANSWERED = { httpStatus: 200, latencyMs: 5 };
const HUNG = { httpStatus: null, latencyMs: 10_000 };
const REFUSED = { httpStatus: null, latencyMs: 5 };

function fill(room: Room, cap: number): number {
  while (room.hasSlot(cap)) room.takeSlot();
  return room.open();
}

test('a lone endpoint gets its whole cap at once', () => {
  expect(fill(shareRoom(() => 0)(), 32)).toBe(32);
});

test('a crowd of endpoints that never answer gets a connection each, and little more', () => {
  const roomFor = shareRoom(() => 0);
  const open = Array.from({ length: 1000 }, () => fill(roomFor(), 32));
  expect(Math.min(...open)).toBe(1);
  expect(open.reduce((total, count) => total + count)).toBe(1000 + 64);
});

test('an endpoint that answers earns its cap, however little the others have left it', () => {
  const roomFor = shareRoom(() => 0);
  fill(roomFor(), 256);
  const room = roomFor();
  const widths = Array.from({ length: 6 }, () => {
    const width = fill(room, 32);
    while (room.open() > 0) room.freeSlot(ANSWERED, 32);
    return width;
  });
  expect(widths).toEqual([1, 2, 4, 8, 16, 32]);
});

/** Opens a request in each room, and then ends them all in this way. */
function endAll(rooms: Room[], attempt: typeof HUNG | typeof ANSWERED) {
  for (const room of rooms) room.takeSlot();
  for (const room of rooms) room.freeSlot(attempt, 32);
}

test('a crowd that has hung gets one connection each, and leaves some of the allowance to the others', () => {
  const roomFor = shareRoom(() => 0);
  const crowd = Array.from({ length: 1000 }, roomFor);
  endAll(crowd, HUNG);
  expect(crowd.map((room) => fill(room, 32))).toEqual([1 + 5, ...Array<number>(999).fill(1)]);
  expect(fill(roomFor(), 32)).toBe(25);
});

test('endpoints that hung start again 15 ms apart and within 30 s, and no other endpoint rests', () => {
  const now = 1_000_000;
  const roomFor = shareRoom(() => now);
  const crowd = Array.from({ length: 4000 }, roomFor);
  const [answering, refusing] = [roomFor(), roomFor()];
  endAll(crowd, HUNG);
  endAll([answering], ANSWERED);
  endAll([refusing], REFUSED);
  expect([0, 1, 1000, 3999].map((index) => (crowd[index]?.restsUntil() ?? 0) - now)).toEqual([0, 15, 15_000, 30_000]);
  expect([answering.restsUntil(), refusing.restsUntil()]).toEqual([0, 0]);
});

test('every turn in line gets all its starts, and no round has more than 32', async () => {
  const wishes = fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 30 });
  const property = fc.asyncProperty(wishes, async (wanted) => {
    const line = formLine(32, 4);
    let inRound = 0;
    wanted.forEach((_, turn) =>
      line.join((most) => {
        const started = Math.min(most, wanted[turn] ?? 0);
        wanted[turn] = (wanted[turn] ?? 0) - started;
        inRound += started;
        return started;
      }),
    );
    for (; inRound > 0; await nextRound()) {
      expect(inRound).toBeLessThanOrEqual(32);
      inRound = 0;
    }
    expect(wanted.filter(Boolean)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
