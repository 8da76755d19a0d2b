import type { DeliveryDetail, EndpointReply, EventType, Recovery, Stats } from '@elido/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { memberText } from '../text/json-tokens.ts';
import { read, readText } from './client.ts';
import { useMember } from './session.ts';

const BUSY_POLL_MS = 1000;
const POLL_MS = 5000;

type EndpointRef = Pick<EndpointReply, 'id' | 'workspace_id'>;

export const endpointsPath = (workspaceId: number) => `/v1/workspaces/${workspaceId}/webhooks`;
export const endpointPath = (endpoint: EndpointRef) => `${endpointsPath(endpoint.workspace_id)}/${endpoint.id}`;
export const deliveryPath = (endpoint: EndpointRef, id: number | string) =>
  `${endpointPath(endpoint)}/deliveries/${id}`;

const reading = <Reply>(path: string) => ({ queryKey: [path], queryFn: () => read<Reply>(path) });

export const useEventTypes = () => useQuery({ ...reading<EventType[]>('/v1/event-types'), staleTime: 'static' });

export function useEndpoints() {
  const path = endpointsPath(useMember().workspace_id);
  return useQuery({ ...reading<EndpointReply[]>(path), refetchInterval: POLL_MS });
}

export function useEndpoint(id: string) {
  const path = `${endpointsPath(useMember().workspace_id)}/${id}`;
  return useQuery({ ...reading<EndpointReply>(path), refetchInterval: POLL_MS });
}

export function useStats(endpoint: EndpointRef, hours: number, refetchInterval = POLL_MS) {
  const path = `${endpointPath(endpoint)}/stats`;
  return useQuery({
    queryKey: [path, hours],
    queryFn: () => read<Stats>(`${path}?since=${new Date(Date.now() - hours * 3_600_000).toISOString()}`),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

export const useRecoveries = (endpoint: EndpointRef) =>
  useQuery({
    ...reading<Recovery[]>(`${endpointPath(endpoint)}/recoveries`),
    refetchInterval: ({ state }) => (state.data?.some(({ status }) => status === 'running') ? BUSY_POLL_MS : POLL_MS),
  });

/** A delivery whose payload is still the text that was sent. */
export type ExactDelivery = DeliveryDetail & { payload: string };

export function useDelivery(endpoint: EndpointRef, id: number | string) {
  const path = deliveryPath(endpoint, id);
  return useQuery({
    queryKey: [path],
    async queryFn(): Promise<ExactDelivery> {
      const text = await readText(path);
      return { ...(JSON.parse(text) as DeliveryDetail), payload: memberText(text, 'payload') ?? 'null' };
    },
    // A payload can be large, and a finished delivery changes only by a retry.
    refetchInterval: ({ state: { data } }) =>
      data?.status === 'pending' && (data.next_retry_at ? POLL_MS : BUSY_POLL_MS),
  });
}
