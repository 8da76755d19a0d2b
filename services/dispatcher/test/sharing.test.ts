import { setImmediate as nextRound } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formLine } from '../src/turn/line.ts';
import { type Room, shareRoom } from '../src/turn/room.ts';

function fill(room: Room, cap: number): number {
  while (room.hasSlot(cap)) room.takeSlot();
  return room.open();
}

test('a lone endpoint gets its whole cap at once', () => {
  expect(fill(shareRoom(() => 0)(), 32)).toBe(32);
});

test('a crowd of endpoints that never answer gets two connections each, and little more', () => {
  const roomFor = shareRoom(() => 0);
  const open = Array.from({ length: 1000 }, () => fill(roomFor(), 32));
  expect(Math.min(...open)).toBe(2);
  expect(open.reduce((total, count) => total + count)).toBe(2000 + 64);
});

test('an endpoint that answers earns its cap, however little the others have left it', () => {
  const roomFor = shareRoom(() => 0);
  fill(roomFor(), 256);
  const room = roomFor();
  const widths = Array.from({ length: 6 }, () => {
    const width = fill(room, 32);
    while (room.open() > 0) room.freeSlot(true, 32);
    return width;
  });
  expect(widths).toEqual([2, 4, 8, 16, 32, 32]);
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
