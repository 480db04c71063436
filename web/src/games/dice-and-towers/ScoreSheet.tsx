import clsx from "clsx";
import { useEffect, useRef } from "preact/hooks";
import { SeatMark } from "../../table/SeatMark";
import type { Snapshot } from "../../transport/types";
import { ColumnHeads } from "../../ui/ColumnHeads";
import styles from "./ScoreSheet.module.css";
import { TargetProgress } from "./TargetProgress";
import type { View } from "./types";

interface Props {
  table: Snapshot;
  view: View;
  /** Later turns are left off, so that the sheet never runs ahead of the dice. */
  turnsTaken: number;
  /** Makes each score a button. A turn is known by its place in the order of play. */
  onPick?(turn: number): void;
}

/** Everyone's turns so far, and their totals. */
export function ScoreSheet({ table, view, turnsTaken, onPick }: Props) {
  const { players, rounds } = view;
  const isOver = turnsTaken === players.length * rounds;
  const sheet = players.map(({ turns }, seat) =>
    turns.filter((_, round) => round * players.length + seat < turnsTaken),
  );
  const totals = sheet.map((turns) => turns.reduce((sum, turn) => sum + turn.score, 0));
  const columns = Array.from({ length: rounds }, (_, round) => round);

  // Rows that a finger can tap may not all fit, so the one in play is kept in sight.
  const paper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = paper.current;
    if (!onPick || !element) return;
    const resizes = new ResizeObserver(() => {
      const row = element.querySelector<HTMLElement>("[aria-current=true]");
      if (row) element.scrollTop = row.offsetTop - (element.clientHeight - row.offsetHeight) / 2;
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [turnsTaken, !onPick]);

  function cell(seat: number, round: number) {
    const score = sheet[seat]?.[round]?.score;
    if (!onPick || score === undefined) return score;
    return (
      <button
        type="button"
        aria-label={`${score}: correct turn ${round + 1} of ${table.seats[seat]?.name}`}
        onClick={() => onPick(round * players.length + seat)}
      >
        {score}
      </button>
    );
  }

  return (
    <div
      ref={paper}
      class={clsx(styles.scoreSheet, onPick && styles.tappable, "paper")}
      data-part="score-sheet"
      data-scrolls={onPick && ""}
      tabIndex={onPick && 0}
      style={{ "--players": players.length }}
    >
      <table aria-label="Score sheet">
        <ColumnHeads names={["Turn", ...columns.map((round) => round + 1), "Total"]} />
        <tbody>
          {sheet.map((turns, seat) => (
            <tr key={seat} aria-current={!isOver && seat === turnsTaken % players.length}>
              <th scope="row">
                <SeatMark table={table} seat={seat} />
                <bdi>{table.seats[seat]?.name}</bdi>
              </th>
              {columns.map((round) => (
                <td key={round} class={turns[round]?.score === 0 ? styles.lost : undefined}>
                  {cell(seat, round)}
                </td>
              ))}
              <td>{totals[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.target !== null && (
        <TargetProgress target={view.target} total={totals[0] ?? 0} isOver={false} />
      )}
    </div>
  );
}
