import { hostTable } from "../api/seating";
import type { GameInfo, Snapshot } from "../api/types";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";

/** The headline of a finished game, from this player's side of the table. */
export function verdict({ outcome, seat, seats }: Snapshot, game: GameInfo): string {
  const winners = outcome?.winners ?? [];
  if (game.cooperative || seats.length === 1) return winners.length ? "A win!" : "Not this time";
  if (seat !== null && winners.includes(seat)) return "You win!";
  return winners.length ? "Game over" : "A draw";
}

export function Ending({ id, table }: { id: string; table: Snapshot }) {
  const { run, problem } = useAction();
  const again = { game: table.game, seats: table.seats.map((s) => s.kind), options: table.options };
  return (
    <>
      <Problem text={problem} />
      <div class="choices">
        {table.seat !== null && (
          <button type="button" class="main" onClick={() => run(() => hostTable(again))}>
            Play again
          </button>
        )}
        <a class="button" href={`api/tables/${id}/record`} download={`${table.game}-${id}.json`}>
          Save the record
        </a>
        <a class="button" href="./">
          Back to the hall
        </a>
      </div>
    </>
  );
}
