import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof seededRandom>;

/** The same seed and stream give the same numbers. Each actor has its own stream, so timing changes no one's choices. */
export function seededRandom(seed: number, stream: string) {
  let drawn = 0;
  const next = () => createHash('sha256').update(`${seed} ${stream} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    next,
    between,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
