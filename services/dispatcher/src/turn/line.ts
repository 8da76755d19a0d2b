/**
 * When the dispatcher's CPU is the limit, opening every request that could be open sends none sooner: it makes each
 * round of the event loop long, which delays every endpoint's loads and replies, and it keeps garbage alive. So a round
 * starts a bounded number, and turns that want more wait in line and get a few each.
 */
export const formLines = () => ({
  answering: formLine(32, 4),
  // Endpoints that went silent together time out together. In a line of their own they delay no other, and drift apart.
  silent: formLine(2, 1),
});

/** Starts up to `most` requests, and returns how many it started. */
export type Visit = (most: number) => number;

export type Lines = ReturnType<typeof formLines>;

export function formLine(startsInARound: number, startsInAVisit: number) {
  const waiting = new Set<Visit>();
  let startsLeft = startsInARound;
  let isRoundOpen = false;

  function serve() {
    // A Set's iterator also reaches what is added behind it.
    for (const visit of waiting) {
      if (startsLeft === 0) break;
      waiting.delete(visit);
      const most = Math.min(startsLeft, startsInAVisit);
      const started = visit(most);
      startsLeft -= started;
      if (started === most) waiting.add(visit);
    }
    if (isRoundOpen || startsLeft === startsInARound) return;
    isRoundOpen = true;
    setImmediate(() => {
      isRoundOpen = false;
      startsLeft = startsInARound;
      serve();
    });
  }

  return {
    /** Visits at once if there is no line, and again for as long as the visit uses all that it is offered. */
    join(visit: Visit) {
      waiting.add(visit);
      serve();
    },
    has: (visit: Visit) => waiting.has(visit),
  };
}
