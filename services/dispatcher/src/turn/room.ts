/**
 * How many requests an endpoint may have open, and how much it may prefetch, on a dispatcher that it shares.
 *
 * An endpoint earns a slot with each answer, up to its cap, and loses half of them with each request that gets none.
 * Requests beyond what it has earned draw on an allowance that the whole dispatcher shares and that refills slowly. So
 * a lone endpoint gets its whole cap at once, and thousands of hanging ones get a connection each and a trickle more.
 */
import type { Attempt } from '@elido/core';

const ALLOWANCE = 64;
const ALLOWANCE_PER_SECOND = 100;
/** An endpoint whose last request got no answer pays this much for a slot, and only from the allowance's upper half. */
const SILENT_PRICE = 8;

/**
 * A request that hangs costs several times the CPU of one that is answered, so endpoints that hang start again this far
 * apart. Only a crowd of them has to wait for that, and it then no longer times out together.
 */
const REST_SPACING_MS = 15;
const MAX_REST_MS = 30_000;
const HANG_MS = 1000;

/** Past this many bytes of bodies in the dispatcher, a turn loads only what it can send at once. */
const MAX_HELD_BYTES = 96 * 1024 * 1024;
const MIN_PREFETCH = 8;

export type Room = ReturnType<ReturnType<typeof shareRoom>>;

export function shareRoom(now: () => number) {
  let allowance = ALLOWANCE;
  let refilledAt = now();
  let lastRestEndsAt = 0;
  let heldBytes = 0;

  function allowanceNow(): number {
    allowance = Math.min(ALLOWANCE, allowance + (Math.max(now() - refilledAt, 0) * ALLOWANCE_PER_SECOND) / 1000);
    refilledAt = now();
    return allowance;
  }

  function bookRest(): number {
    return (lastRestEndsAt = Math.min(Math.max(lastRestEndsAt + REST_SPACING_MS, now()), now() + MAX_REST_MS));
  }

  return () => {
    let earned = 1;
    let isSilent = false;
    let restsUntil = 0;
    let open = 0;

    return {
      open: () => open,
      isSilent: () => isSilent,
      restsUntil: () => restsUntil,

      hasSlot: (cap: number) => open < cap && (open < earned || allowanceNow() >= (isSilent ? ALLOWANCE / 2 : 1)),

      takeSlot() {
        if (open++ >= earned) allowance -= isSilent ? SILENT_PRICE : 1;
      },

      /** With no attempt, nothing was sent. */
      freeSlot(attempt: Pick<Attempt, 'httpStatus' | 'latencyMs'> | undefined, cap: number) {
        open--;
        if (!attempt) return;
        isSilent = attempt.httpStatus === null;
        earned = isSilent ? Math.max(earned >> 1, 1) : Math.min(earned + 1, cap);
        if (isSilent && open === 0 && attempt.latencyMs > HANG_MS) restsUntil = bookRest();
      },

      /** How many deliveries to have in hand beyond the open ones. */
      prefetch(cap: number): number {
        if (heldBytes > MAX_HELD_BYTES) return open < Math.min(earned, cap) ? 1 : 0;
        return Math.max(MIN_PREFETCH, Math.min(Math.max(earned, open), cap));
      },

      hold: (bytes: number) => void (heldBytes += bytes),
    };
  };
}
