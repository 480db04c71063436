import { useEffect } from "preact/hooks";
import { bestResult } from "../../session/daily";
import { useTable } from "../context";

/** The date of the day's deal that this player is attempting, if they are. */
export function useDay(): string | undefined {
  const { challenge, seat } = useTable().table;
  return challenge?.kind === "daily" && seat !== null ? challenge.key : undefined;
}

/** A duel takes the best bot a minute or so on a phone, so it plays while the player does. */
export function useBestResultEarly(): void {
  const { id, table } = useTable();
  const date = useDay();
  useEffect(() => {
    // The end of the game asks again, and shows any failure.
    if (date && table.seats.length > 1) bestResult(id, table.game, date).catch(() => {});
  }, [date]);
}
