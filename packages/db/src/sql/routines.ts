// Every routine. `migrate` installs each export of this file.
export { addDeliveries } from './add-deliveries.ts';
export { allocateIds } from './allocate-ids.ts';
export { cancelPending } from './cancel-pending.ts';
export { deleteEvents } from './delete-events.ts';
export { findFailed } from './find-failed.ts';
export { findKeys } from './find-keys.ts';
export { findRecipients } from './find-recipients.ts';
export { listEvents } from './list-events.ts';
export { loadDue } from './load-due.ts';
export { purgeDeliveries } from './purge-deliveries.ts';
export { recordOutcomes } from './record-outcomes.ts';
export { reopenDeliveries } from './reopen-deliveries.ts';
export { storeEvents } from './store-events.ts';
export { countPending, findBacklogs, findOverdue } from './survey-pending.ts';
