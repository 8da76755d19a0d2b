export { type Limits, type OutboundRequest, vendorOrigins } from './channel.ts';
export { CHANNELS } from './channels.ts';
export { type Exchange, readAttempt } from './read-attempt.ts';
