/** The game after so many of its record's moves, or as it stood when an event of its log was told. */
export type Moment = { at: number } | { event: number };

export const momentPath = (id: string, at: number): string => `t/${id}?at=${at}`;

export function momentInAddress(): Moment | undefined {
  const [, name, number] = /[?&](at|event)=(\d{1,9})\b/.exec(location.search) ?? [];
  if (!name) return undefined;
  return name === "at" ? { at: Number(number) } : { event: Number(number) };
}
