import { NOW_MICROS, routine } from '../routine.ts';

/**
 * A block that hands out `wanted` consecutive ids, and leaves the first in the variable `first_id`. They start at the
 * present microsecond or just past the last id, whichever is later. A restored backup therefore never repeats an id.
 */
export const takeIds = (wanted: string): string => `
  BEGIN
    PERFORM pg_advisory_xact_lock(1, 1);
    first_id := setval('last_id', greatest(nextval('last_id'), ${NOW_MICROS}) + (${wanted}) - 1) - (${wanted}) + 1;
    -- Rolling this block back frees the lock now instead of at commit. A sequence and a variable keep their values.
    RAISE SQLSTATE 'EL000';
  EXCEPTION WHEN SQLSTATE 'EL000' THEN
  END`;

export const allocateId = routine<[], { first_id: number }>('allocate_id', {
  args: [],
  returns: 'first_id bigint',
  body: `
    BEGIN
      ${takeIds('1')};
      RETURN NEXT;
    END`,
});
