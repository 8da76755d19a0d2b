import type { Session } from '@elido/core';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { hasStatus, read } from './client.ts';
import { SESSION_PATH } from './query-client.ts';

/** A browser's session always belongs to one workspace. */
export type Member = Session & { workspace_id: number };

export const MemberContext = createContext<Member>({ workspace_id: 0, role: 'viewer', can_edit: false });

export const useMember = (): Member => use(MemberContext);

/** Its data is null when the browser is not signed in. */
export const useSession = () =>
  useQuery({
    queryKey: [SESSION_PATH],
    queryFn: () =>
      read<Member>(SESSION_PATH).catch((error: unknown) => {
        if (hasStatus(error, 401)) return null;
        throw error;
      }),
  });
