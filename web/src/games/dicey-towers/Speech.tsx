import clsx from "clsx";
import { useTable } from "../../table/context";
import { counted } from "../../ui/words";
import type { Told } from "./clues";
import { Die } from "./Dice";
import styles from "./Speech.module.css";

/** A seat's name, cut short where it does not fit. */
export function Name({ seat }: { seat: number }) {
  const { table } = useTable();
  return (
    <bdi class={styles.staffName} data-part="staff-name">
      {table.seats[seat]?.name ?? `Player ${seat + 1}`}
    </bdi>
  );
}

interface Props {
  clue: Told;
  isSpoken: boolean;
  /** Its number has been written. */
  isDone?: boolean;
}

/** A die and its clue, in a speech bubble. */
export function Speech({ clue, isSpoken, isDone }: Props) {
  const { table } = useTable();
  const isMine = clue.recipient === table.seat && !isDone && !table.outcome;
  const wordless = isSpoken ? `Up to ${counted(clue.limit, "word")}, aloud` : "In silence";
  return (
    <div
      class={clsx(styles.speech, "paper")}
      data-part="speech"
      data-done={isDone || undefined}
      data-mine={isMine || undefined}
    >
      <Die value={clue.value} colour="white" />
      <small>
        <Name seat={clue.director} /> to <Name seat={clue.recipient} />
        {clue.blunder && <b>Blunder</b>}
      </small>
      {clue.words.length ? <q dir="auto">{clue.words.join(" ")}</q> : <em>{wordless}</em>}
    </div>
  );
}
