import type { Board } from "../api/types";
import { HintButton } from "../table/Hint";
import { useBoard } from "./context";
import { MoveButton } from "./MoveButton";
import { MoveForm } from "./MoveForm";
import { hasMoves } from "./TextBoard";

/** The moves that belong to no one thing on the board. */
export function Actions({ board }: { board: Board }) {
  const { link, game, table } = useBoard();
  return (
    <>
      {board.forms.map((form) => (
        <MoveForm key={form.template} form={form} />
      ))}
      {board.choices.length + board.forms.length === 0 && board.sections.some(hasMoves) && (
        <small>Choose on the board above.</small>
      )}
      <div class="choices">
        {board.choices.map((choice) => (
          <MoveButton key={choice.move} choice={choice} />
        ))}
        {game.has_hint && table.legal.length > 0 && <HintButton />}
        {link.draft.length > 0 && (
          <button type="button" onClick={link.cancelDraft}>
            Cancel
          </button>
        )}
      </div>
    </>
  );
}
