/** Opens the replay of a game in the player's results. */
import { hasStatus } from "../../transport/errors";
import { api } from "../../transport/requests";
import { openPage } from "../address";
import { momentPath } from "../moments";
import { askAsEach } from "../seats";
import { storage } from "../storage";
import { keptRecord } from "./keptRecords";
import { type GameResult, isResultOf } from "./result";

/** The game's own table, if the hall still has it and this browser its seat. */
async function ownTable(result: string): Promise<string | undefined> {
  const id = storage.tables().find((id) => isResultOf(result, id));
  const seen = id ? await askAsEach(id, (token) => api.summary(id, token)) : [];
  return seen[0]?.outcome ? id : undefined;
}

/** A table that shows the kept record. It is opened once, and again only if the hall loses it. */
async function tableFromRecord(result: string): Promise<string> {
  const earlier = storage.replayTable(result);
  try {
    if (earlier && (await api.summary(earlier))) return earlier;
  } catch (error) {
    if (!hasStatus(error, 404, 410)) throw error;
  }
  const kept = await keptRecord(result).catch(() => undefined);
  if (!kept) throw new Error("Neither the hall nor this browser has this game's moves any more.");
  const { id } = await api.openRecord(new Blob([kept.text]));
  storage.setReplayTable(result, id);
  return id;
}

export async function openReplay({ id, seats }: GameResult): Promise<void> {
  const table = (await ownTable(id)) ?? (await tableFromRecord(id));
  const seat = seats.findIndex(({ isYours }) => isYours);
  openPage(momentPath(table, 0, seat));
}
