import clsx from "clsx";
import type { Choice } from "../../transport/types";
import { useTable } from "../context";
import { useWarning } from "../useWarning";
import styles from "./MoveButton.module.css";

interface Props {
  choice: Choice;
  /** What the move concerns, for those who cannot see which row it is in. */
  about?: string;
  /** Drawn as a square that shows this, with the label left to screen readers. */
  face?: string;
  /** Called in place of making the move. */
  onPress?(): void;
}

export function MoveButton({ choice, about, face, onPress }: Props) {
  const { session, named } = useTable();
  const label = named(choice.label);
  const [press, warning] = useWarning(
    choice.move,
    onPress ?? (() => session.play(choice.move, choice.draft)),
  );

  const look =
    face !== undefined ? styles.square : choice.main ? "main" : about ? styles.inline : "";
  return (
    <>
      <button
        type="button"
        class={clsx(look, session.pending === choice.move && "pending")}
        data-move={choice.move}
        aria-label={face !== undefined ? label : about && `${label}: ${about}`}
        onClick={({ currentTarget }) => press(currentTarget)}
      >
        {face ?? label}
      </button>
      {warning}
    </>
  );
}
