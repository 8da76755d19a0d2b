import { type OutboundRequest, USER_AGENT } from './channel.ts';

export const jsonRequest = (url: string, message: object, userAgent = USER_AGENT): OutboundRequest => ({
  url,
  headers: { 'content-type': 'application/json', 'user-agent': userAgent },
  body: Buffer.from(JSON.stringify(message)),
});
