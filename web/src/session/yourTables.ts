/** The tables where this browser holds a place, as the hall has them now. */
import { api } from "../transport/requests";
import type { Summary } from "../transport/types";
import { addTokens, askAsEach, tokensAt } from "./seats";
import { storage } from "./storage";

const MOST_UNFINISHED = 50;
/** A finished table is asked after too, since its group may have gone on to another game. */
const MOST_FINISHED = 9;

export interface YourTable extends Summary {
  id: string;
  /** The seats that are played on this screen. */
  yours: number[];
  /** Whether it has ended since this browser last saw it. */
  hasJustEnded: boolean;
}

/** A table, after any that its group has moved on to while this device was shut. */
async function lookUp(id: string): Promise<YourTable[]> {
  const seen = await askAsEach(id, (token) => api.summary(id, token));
  const [summary] = seen;
  if (!summary) return [];
  const isOver = summary.status === "over";
  const yours = seen.flatMap(({ seat }) => seat ?? []);
  const table = { ...summary, id, yours, hasJustEnded: isOver && !storage.place(id).isOver };
  storage.notePlace(id, { isOver });
  const { next } = summary;
  if (!next || storage.place(next).at) return [table];
  addTokens(next, tokensAt(id));
  return [...(await lookUp(next).catch(() => [])), table];
}

/** The places at games, the latest first. Those that the hall has lost come after all the rest. */
const placesAtGames = () =>
  storage
    .tables()
    .map((id) => ({ id, ...storage.place(id) }))
    .filter(({ token, puzzle }) => token && !puzzle)
    .sort((a, b) => Number(!!a.missedAt) - Number(!!b.missedAt));

/** The games that were unfinished when this browser last heard, which needs no call to the hall. */
export const tablesLeftOpen = () =>
  placesAtGames().filter(({ isOver, missedAt }) => !isOver && !missedAt);

/** The unfinished games however old, and the latest finished ones. It marks those that are over. */
export async function yourTables(): Promise<YourTable[]> {
  const places = placesAtGames();
  const wanted = [
    ...places.filter(({ isOver }) => !isOver).slice(0, MOST_UNFINISHED),
    ...places.filter(({ isOver }) => isOver).slice(0, MOST_FINISHED),
  ];
  return (await Promise.all(wanted.map(({ id }) => lookUp(id).catch(() => [])))).flat();
}
