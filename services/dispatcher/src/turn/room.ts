/**
 * How many requests an endpoint may have open, and how much it may prefetch, on a dispatcher that it shares.
 *
 * An endpoint earns a slot with each answer, up to its cap, and loses half of them with each request that gets none.
 * Requests beyond what it has earned draw on an allowance that the whole dispatcher shares and that refills slowly. So
 * a lone endpoint gets its whole cap at once, and thousands of hanging ones get two connections each and a trickle more.
 */
const FIRST_SLOTS = 2;
const ALLOWANCE = 64;
const ALLOWANCE_PER_SECOND = 100;

/** Past this many bytes of bodies in the dispatcher, a turn loads only what it can send at once. */
const MAX_HELD_BYTES = 96 * 1024 * 1024;
const MIN_PREFETCH = 8;

export type Room = ReturnType<ReturnType<typeof shareRoom>>;

export function shareRoom(now: () => number) {
  let allowance = ALLOWANCE;
  let refilledAt = now();
  let heldBytes = 0;

  function allowanceNow(): number {
    allowance = Math.min(ALLOWANCE, allowance + (Math.max(now() - refilledAt, 0) * ALLOWANCE_PER_SECOND) / 1000);
    refilledAt = now();
    return allowance;
  }

  return () => {
    let earned = FIRST_SLOTS;
    let isSilent = false;
    let open = 0;

    return {
      open: () => open,
      isSilent: () => isSilent,

      /** Half the allowance is kept from endpoints whose last request got no answer. */
      hasSlot: (cap: number) => open < cap && (open < earned || allowanceNow() >= (isSilent ? ALLOWANCE / 2 : 1)),

      takeSlot() {
        if (open++ >= earned) allowance--;
      },

      freeSlot(wasAnswered: boolean, cap: number) {
        open--;
        isSilent = !wasAnswered;
        earned = wasAnswered ? Math.min(earned + 1, cap) : Math.max(earned >> 1, FIRST_SLOTS);
      },

      /** How many deliveries to have in hand beyond the open ones. */
      prefetch(cap: number): number {
        if (heldBytes > MAX_HELD_BYTES) return open < Math.min(earned, cap) ? 1 : 0;
        return Math.max(MIN_PREFETCH, 2 * Math.min(Math.max(earned, open), cap));
      },

      hold: (bytes: number) => void (heldBytes += bytes),
    };
  };
}
