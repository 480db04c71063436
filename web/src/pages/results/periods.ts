/** Divides the time that the player has been playing into the periods that the charts show. */
const DAY_MS = 86_400_000;
const FEWEST = 7;
const MOST = 21;

export interface Point {
  at: number;
  value: number;
}

/** A chart's value in each period, where it has one. */
export type Series = (number | undefined)[];

/** The number of a time's day on the player's own calendar. */
export function dayOf(at: number): number {
  const date = new Date(at);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Such as "Yesterday" or "3 Mar 2026". */
export function dayName(day: number, now: number): string {
  const date = new Date(day * DAY_MS);
  const style = { dateStyle: "medium", timeZone: "UTC" } as const;
  return ["Today", "Yesterday"][dayOf(now) - day] ?? date.toLocaleDateString("en-GB", style);
}

/** From 7 to 21 periods of whole days. They reach back to `since`, and the last ends today. */
export class Periods {
  readonly count: number;
  readonly days: number;
  readonly firstDay: number;

  constructor(since: number, now: number) {
    const span = Math.max(dayOf(now) - dayOf(since) + 1, FEWEST);
    this.days = Math.ceil(span / MOST);
    this.count = Math.ceil(span / this.days);
    this.firstDay = dayOf(now) + 1 - this.count * this.days;
  }

  /** The things of each period. Any from before the first or after the last join that one. */
  split<T extends { at: number }>(things: T[]): T[][] {
    const groups = Array.from({ length: this.count }, (): T[] => []);
    for (const thing of things) {
      const period = Math.floor((dayOf(thing.at) - this.firstDay) / this.days);
      groups[Math.min(Math.max(period, 0), this.count - 1)]?.push(thing);
    }
    return groups;
  }

  /** The highest value so far, at the end of each period. */
  highest(points: Point[]): Series {
    let most: number | undefined;
    return this.split(points).map((group) => {
      for (const { value } of group) most = Math.max(most ?? value, value);
      return most;
    });
  }
}
