import { useState } from "preact/hooks";
import { keep } from "../api/keep";
import { hostTable } from "../api/seating";
import { useBoard } from "../board/context";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Review } from "./Review";

/** The headline of a finished game, from this player's side of the table. */
export function Verdict() {
  const { table, game, isShared } = useBoard();
  const winners = table.outcome?.winners ?? [];
  let words = winners.length ? "Game over" : "A draw";
  if (game.cooperative || table.seats.length === 1)
    words = winners.length ? "A win!" : "Not this time";
  else if (table.seat !== null && winners.includes(table.seat) && !isShared) words = "You win!";
  return <p class="verdict">{words}</p>;
}

export function Ending() {
  const { id, table, game } = useBoard();
  const { run, problem } = useAction();
  const [isReviewing, setIsReviewing] = useState(false);
  const { seats = table.seats.map((seat) => seat.kind), names } = keep.place(id).settings ?? {};
  const again = { game: table.game, seats, names, options: table.options };
  return (
    <>
      <Problem text={problem} />
      <div class="choices">
        {table.seat !== null && (
          <button type="button" class="main" onClick={() => run(() => hostTable(again))}>
            Play again
          </button>
        )}
        {game.has_review && (
          <button type="button" onClick={() => setIsReviewing(true)}>
            Review the choices
          </button>
        )}
        <a class="button" href={`api/tables/${id}/record`} download={`${table.game}-${id}.json`}>
          Save the record
        </a>
        <a class="button" href="./">
          Back to the hall
        </a>
      </div>
      {isReviewing && (
        <Dialog title="The choices" onClose={() => setIsReviewing(false)}>
          <Review />
        </Dialog>
      )}
    </>
  );
}
