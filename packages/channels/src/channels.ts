import type { EndpointKind } from '@elido/core';
import type { Channel } from './channel.ts';
import { event, siem } from './signed.ts';

export const CHANNELS = { event, siem } as Record<EndpointKind, Channel>;
