import { useState } from "preact/hooks";
import { useBoard } from "../board/context";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";

export function UndoButton() {
  const { table, link } = useBoard();
  const [isAsking, setIsAsking] = useState(false);
  const takesBack = table.may.includes("take_back");
  // A draft has Cancel, and a game may have an undo among its own moves.
  const hasOther = link.draft.length > 0 || table.legal.includes("undo");
  if (hasOther || !(takesBack || table.may.includes("undo"))) return null;
  const label = takesBack ? "Take back" : "Undo";

  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (takesBack && !table.practice) setIsAsking(true);
    else link.undo(takesBack);
  }

  return (
    <>
      <button type="button" class="undo quiet" aria-label={label} onClick={press}>
        <Icon name="undo" />
        <span>{label}</span>
      </button>
      {isAsking && (
        <Confirm
          title="Take it back?"
          text="You have seen what came of that move, so this game will count as practice."
          yes="Take it back"
          onYes={() => link.undo(true)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
