/** Brings finished games into the player's results: as they end, or when the player comes back. */
import { api } from "../../transport/requests";
import type { Snapshot } from "../../transport/types";
import { askAsEach } from "../seats";
import { type Place, storage } from "../storage";
import { isResultOf, resultOf } from "./result";
import { addGame, storedGameIds } from "./store";

/** A missing table may come back with a backup, so it is asked for again, but seldom. */
const MISSED_FOR_MS = 7 * 86_400_000;

/**
 * Stores a finished table's result at once, and then its record, for the replay.
 * It never fails: a record that could not be had or kept is left for `collectMissed`.
 */
export async function collect(id: string, table: Snapshot, members: { seat: number | null }[]) {
  const { at, isCollected } = storage.place(id);
  if (isCollected) return;
  const isPuzzle = table.challenge?.kind === "puzzle" || undefined;
  storage.notePlace(id, { isOver: true, isPuzzle });
  const yours = [...new Set(members.flatMap(({ seat }) => seat ?? []))];
  if (yours.length === 0 || isPuzzle) return storage.notePlace(id, { isCollected: true });

  const result = resultOf(id, table, yours, at);
  const storedAs = storedGameIds().find((known) => isResultOf(known, id));
  if (!storedAs) addGame(result);
  try {
    const [{ keepRecords }, file] = await Promise.all([import("./keptRecords"), api.record(id)]);
    await keepRecords([{ id: storedAs ?? result.id, at, text: await file.text() }]);
    // A result that only this tab holds must be collected again once there is room.
    if (!storage.isRefused()) storage.notePlace(id, { isCollected: true });
  } catch {}
}

/** Whether a table that has ended still has something to add to the results. */
function isWanted({ token, isOver, isCollected, missedAt = 0 }: Place): boolean {
  return !!token && !!isOver && !isCollected && Date.now() - missedAt > MISSED_FOR_MS;
}

/** Collects the tables that are marked as over, the latest first. It stops if the hall is down. */
export async function collectMissed(): Promise<void> {
  for (const id of storage.tables().filter((id) => isWanted(storage.place(id)))) {
    const seen = await askAsEach(id, (token) => api.snapshot(id, token, {}));
    if (seen[0]?.outcome) await collect(id, seen[0], seen);
  }
}
