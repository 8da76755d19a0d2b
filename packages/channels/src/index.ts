export { type Limits, type OutboundRequest, vendorOrigins } from './channel.ts';
export { CHANNELS } from './channels.ts';
export { type Exchange, LOGGED_REPLY_BYTES, readAttempt } from './read-attempt.ts';
