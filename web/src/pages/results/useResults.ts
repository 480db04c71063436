import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { collectMissed } from "../../session/results/collect";
import { playedGames } from "../../session/results/progress";
import type { Results } from "../../session/results/result";
import { storedBests, storedPuzzles } from "../../session/results/store";
import { storage } from "../../session/storage";
import { yourTables } from "../../session/yourTables";
import { useLoaded, useTicks } from "../../ui/hooks";

const REFRESH_MS = 20_000;
const NOT_SAVING =
  "This browser's storage is full or switched off, so new results last only as long as this tab. Save your record to a file to keep them.";
const NO_REPLAYS =
  "This browser has no room for replays, so your latest games can be replayed only while the hall keeps them.";

/**
 * The player's results and tables, kept current. Games that ended while they were away are brought
 * in. `warning` says what the browser is failing to keep.
 */
export function useResults() {
  const ticks = useTicks(REFRESH_MS);
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const [tables] = useLoaded(yourTables, String(ticks));

  const endedUnseen = useRef(new Set<string>()).current;
  for (const { id, hasJustEnded } of tables ?? []) if (hasJustEnded) endedUnseen.add(id);
  const [keepsRecords = true] = useLoaded(
    async () => !tables || collectMissed().finally(reload),
    `${tables?.length} ${endedUnseen.size}`,
  );

  useEffect(() => {
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);
  const results: Results = useMemo(
    () => ({ games: playedGames(), puzzles: storedPuzzles(), bests: storedBests() }),
    [ticks, changes],
  );
  const warning = storage.isRefused() ? NOT_SAVING : keepsRecords ? "" : NO_REPLAYS;
  return { results, tables, endedUnseen, warning, reload };
}
