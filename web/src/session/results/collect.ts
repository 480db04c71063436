/** Brings finished games into the player's results: as they end, or when the player comes back. */
import { api } from "../../transport/requests";
import type { Snapshot } from "../../transport/types";
import { askAsEach } from "../seats";
import { type Place, storage } from "../storage";
import { isResultOf, resultOf } from "./result";
import { addGame, storedGameIds } from "./store";

/** A missing table may come back with a backup, so it is asked for again, but seldom. */
const MISSED_FOR_MS = 7 * 86_400_000;

const resultIdOf = (id: string) => storedGameIds().find((known) => isResultOf(known, id));

/**
 * Stores a finished table's result at once, and then its record, for the replay. Resolves to false
 * if the browser refused the record. One that was not kept is left for `collectMissed`.
 */
export async function collect(id: string, table: Snapshot, members: { seat: number | null }[]) {
  const { at, isCollected } = storage.place(id);
  const yours = [...new Set(members.flatMap(({ seat }) => seat ?? []))];
  const isGame = yours.length > 0 && table.challenge?.kind !== "puzzle";
  storage.notePlace(id, { isOver: true, isCollected: isCollected || !isGame });
  if (isCollected || !isGame) return true;

  const result = resultOf(id, table, yours, at);
  const storedAs = resultIdOf(id);
  if (!storedAs) addGame(result);
  const fetching = [import("./keptRecords"), api.record(id).then((file) => file.text())] as const;
  const fetched = await Promise.all(fetching).catch(() => undefined);
  if (!fetched) return true;
  const [{ keepRecords }, text] = fetched;
  try {
    await keepRecords([{ id: storedAs ?? result.id, at, text }]);
  } catch {
    return false;
  }
  // A result that only this tab holds must be collected again once there is room.
  if (!storage.isRefused()) storage.notePlace(id, { isCollected: true });
  return true;
}

/** Whether a table that has ended still has something to add to the results. */
function isWanted({ token, isOver, isCollected, missedAt = 0 }: Place): boolean {
  return !!token && !!isOver && !isCollected && Date.now() - missedAt > MISSED_FOR_MS;
}

/**
 * Collects the tables that are marked as over, the latest first. Resolves to whether the browser
 * keeps their records, and fails if the hall cannot be reached.
 */
export async function collectMissed(): Promise<boolean> {
  let keepsRecords = true;
  for (const id of storage.tables().filter((id) => isWanted(storage.place(id)))) {
    if (!keepsRecords && resultIdOf(id)) continue;
    const seen = await askAsEach(id, (token) => api.snapshot(id, token, {}));
    if (seen[0]?.outcome && !(await collect(id, seen[0], seen))) keepsRecords = false;
  }
  return keepsRecords;
}
