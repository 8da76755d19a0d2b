import type { MAX_BATCH_EVENTS } from '@elido/core';

/** Importing the value would bring the server's schemas along, so the compiler keeps the two equal. */
const BATCH_EVENTS: typeof MAX_BATCH_EVENTS = 1000;

/** Large enough to make a request's own cost small. Even at 3 bytes a character it is within ingest's 16 MiB. */
const BATCH_CHARACTERS = 2 * 1024 * 1024;

export interface Batch<Item> {
  items: Item[];
  /** Frees the batch's workspaces for the next one. */
  release: () => void;
}

/** Waiting events, in a lane for each workspace. A lane is in one open batch at most, which keeps its order. */
export function createLanes<Item extends { json: string; workspace: unknown }>(isOrdered: boolean) {
  const lanes = new Map<unknown, Item[]>();
  const busy = new Set<unknown>();

  return {
    add(item: Item): void {
      const name = isOrdered ? item.workspace : undefined;
      const lane = lanes.get(name);
      if (lane) lane.push(item);
      else lanes.set(name, [item]);
    },

    /** The next batch, or nothing if no waiting event may be sent yet. */
    take(): Batch<Item> | undefined {
      const items: Item[] = [];
      const taken: unknown[] = [];
      let characters = 0;
      const fits = ({ json }: Item) =>
        items.length === 0 || (items.length < BATCH_EVENTS && characters + json.length <= BATCH_CHARACTERS);

      for (const [name, lane] of lanes) {
        if (busy.has(name)) continue;
        const before = items.length;
        for (const item of lane) {
          if (!fits(item)) break;
          items.push(item);
          characters += item.json.length;
        }
        if (items.length === before) break;
        taken.push(name);
        if (isOrdered) busy.add(name);
        lane.splice(0, items.length - before);
        lanes.delete(name);
        if (lane.length === 0) continue;
        // To the back, so that a busy workspace does not starve the others.
        lanes.set(name, lane);
        break;
      }
      return items.length > 0 ? { items, release: () => taken.forEach((name) => busy.delete(name)) } : undefined;
    },
  };
}
