import type { Scoring } from "./types";

/** A moment of the grand opening: one guest, at one of their wishes. */
export interface Step {
  guest: number;
  wish: number;
  ms: number;
}

/** A miss has a reason to be read. A guest with no cart has the same one four times. */
export function walkOf({ guests }: Scoring): Step[] {
  return guests.flatMap(({ cart, requirements }, guest) =>
    cart === null
      ? [{ guest, wish: 3, ms: 1800 }]
      : requirements.map(({ miss }, wish) => ({ guest, wish, ms: miss ? 1800 : 850 })),
  );
}
