import type { DeliveryReply, EndpointReply } from '@elido/core';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { isTransient, read } from '../api/client.ts';
import { endpointPath } from '../api/queries.ts';
import { windowOf } from './period.ts';
import type { LogView } from './use-log-filter.ts';

export const PAGE_SIZE = 100;
const POLL_MS = 2000;
const MOST_READ_SINGLY = 10;

interface LogPage {
  /** What is on the screen. */
  rows: DeliveryReply[];
  /** What would be, if rows could come and go now. */
  latest: DeliveryReply[];
}

type ListDeliveries = (query: Record<string, string | number | undefined>) => Promise<DeliveryReply[]>;

const lister =
  (path: string): ListDeliveries =>
  (query) => {
    const given = Object.entries({ limit: PAGE_SIZE, payload: 'omit', ...query }).filter(([, value]) => value);
    return read(`${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`);
  };

/** The same rows in the same order, with fresh values, also for those that the latest page has left behind. */
async function refresh({ rows, latest }: LogPage, query: Parameters<ListDeliveries>[0], list: ListDeliveries) {
  const fresh = new Map(latest.map((row) => [row.id, row]));
  const add = (found: DeliveryReply[]) => found.forEach((row) => fresh.set(row.id, row));
  const behind = () => rows.filter(({ id }) => !fresh.has(id));

  const [first] = behind();
  if (first) add(await list({ ...query, before: first.id + 1 }));
  // What is left has changed its status, and so has dropped out of the filter.
  const moved = behind().filter(({ status }) => status === 'pending' || status === query.status);
  add((await Promise.all(moved.slice(0, MOST_READ_SINGLY).map((row) => list({ event_id: row.event_id })))).flat());
  return rows.map((row) => fresh.get(row.id) ?? row);
}

/** A page of the log that keeps itself up to date. While `isHeld`, values change, but no row comes, goes or moves. */
export function useLiveLog(endpoint: EndpointReply, { filter, cursors }: LogView, isHeld: () => boolean) {
  const client = useQueryClient();
  const path = `${endpointPath(endpoint)}/deliveries`;
  const before = cursors.at(-1);
  const queryKey = [path, filter, before];

  const query = useQuery({
    queryKey,
    async queryFn(): Promise<LogPage> {
      const { time, since, until, ...fields } = filter;
      const wanted = { ...fields, ...windowOf(filter, Date.now()), before };
      const list = lister(path);
      const latest = await list(wanted);
      const rows = client.getQueryData<LogPage>(queryKey)?.rows ?? [];
      return { latest, rows: rows.length > 0 && isHeld() ? await refresh({ rows, latest }, wanted, list) : latest };
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (!state.error || isTransient(state.error)) && POLL_MS,
    // A page that is come back to starts afresh, not from the rows that were held then.
    gcTime: 0,
  });

  const { rows = [], latest = [] } = query.data ?? {};
  const shownIds = new Set(rows.map(({ id }) => id));
  const oldestId = rows.at(-1)?.id ?? 0;
  return {
    query,
    rows,
    waiting: latest.filter(({ id }) => id > oldestId && !shownIds.has(id)).length,
    async showWaiting() {
      await client.cancelQueries({ queryKey });
      client.setQueryData<LogPage>(queryKey, { rows: latest, latest });
    },
  };
}
