import type { IncomingHttpHeaders } from 'node:http';
import type { Destination, DueDelivery, EndpointConfig, RateLimit, Secrets, Verdict } from '@elido/core';
import type { z } from 'zod';

export interface OutboundRequest {
  url: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** The start of the body as text, which may be cut anywhere. */
  body: string;
}

export interface VendorOrigins {
  discord: string;
  telegram: string;
  slack: string;
}

export const vendorOrigins = (
  settings: Record<`${Uppercase<keyof VendorOrigins>}_API_URL`, string>,
): VendorOrigins => ({
  discord: settings.DISCORD_API_URL,
  telegram: settings.TELEGRAM_API_URL,
  slack: settings.SLACK_API_URL,
});

export interface RequestContext {
  now: Date;
  origins: VendorOrigins;
}

export interface Limits {
  /** Caps the endpoint's own `max_concurrency`. */
  maxConcurrency?: number;
  /** For this endpoint. */
  rates?: RateLimit[];
  /** Shared by every endpoint that names the same key, across all dispatchers. A key holds no credential. */
  shared?: (RateLimit & { key: string })[];
}

/** One kind of endpoint. All of it is pure. */
export interface Channel {
  isSigned: boolean;
  /** Every `config` key that the kind takes, controls included, and no other. */
  config: z.ZodType<EndpointConfig>;
  /** Turns the URL as a person pasted it (empty if left out) into the one to store, or throws `invalidField('url', …)`. */
  checkUrl(pasted: string): string;
  /** The stored URL as replies show it, with `MASK` in place of each credential. */
  showUrl(url: string, canEdit: boolean): string;
  /** The strings that are blanked out of logged replies and errors, should a server repeat them. */
  credentials(destination: Destination): string[];
  limits(destination: Destination): Limits;
  request(endpoint: Destination & Secrets, delivery: DueDelivery, context: RequestContext): OutboundRequest;
  readReply(reply: Reply, destination: Destination, now: Date): Verdict;
}

export const USER_AGENT = 'Elido-Webhooks/1.0';
