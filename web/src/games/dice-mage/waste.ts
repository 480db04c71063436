/** What a player would throw away by ending their turn now. */
import type { Snapshot } from "../../transport/types";
import { has } from "./moves";
import type { DuelEvent, Move, View } from "./types";

const AGAIN = "Press again to end your turn.";

export function warningFor(move: string, table: Snapshot): string | undefined {
  if (move !== "end") return undefined;
  const legal: Move[] = table.display?.moves ?? [];
  if (legal.some(has({ lethal: true })))
    return `An attack with all your units looks set to win. ${AGAIN}`;
  const { players, active } = table.view as View;
  const events = table.events as DuelEvent[];
  const thisTurn = events.slice(events.findLastIndex(({ type }) => type === "turn") + 1);
  const hasNoTrapYet =
    thisTurn.some((event) => event.move === "unlock traps") &&
    !players[active]?.trap_count &&
    legal.some(has({ move: "buy trap" }));
  return hasNoTrapYet ? `You have unlocked traps, but have not set one. ${AGAIN}` : undefined;
}
