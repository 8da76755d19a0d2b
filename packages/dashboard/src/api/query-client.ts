import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus, isTransient } from './client.ts';

export const SESSION_PATH = '/v1/session';

function noticeSignOut(error: Error): void {
  if (hasStatus(error, 401)) queryClient.setQueryData([SESSION_PATH], null);
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    // A page shows few things, and most changes touch several of them.
    onSettled: () => void queryClient.invalidateQueries(),
  }),
  defaultOptions: {
    // The API may be on this machine, so the browser's "offline" says nothing about it.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && isTransient(error) },
    // A reply may hold a secret, which should not outlive the view that shows it.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
