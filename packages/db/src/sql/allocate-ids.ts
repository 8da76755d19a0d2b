import { NOW_MICROS, routine } from '../routine.ts';

/**
 * Hands out `wanted` consecutive ids, starting at the present microsecond or just past the last id, whichever is later.
 * A restored backup therefore never repeats an id.
 */
export const allocateIds = routine<[wanted: number], { first_id: number }>('allocate_ids', {
  args: ['wanted bigint'],
  returns: 'first_id bigint',
  body: `
    BEGIN
      BEGIN
        PERFORM pg_advisory_xact_lock(1, 1);
        first_id := greatest(nextval('last_id'), ${NOW_MICROS});
        PERFORM setval('last_id', first_id + wanted - 1);
        -- Rolling this block back frees the lock now instead of at commit. A sequence keeps its value.
        RAISE SQLSTATE 'EL000';
      EXCEPTION WHEN SQLSTATE 'EL000' THEN
        RETURN NEXT;
      END;
    END`,
});
