import { useEffect, useState } from "preact/hooks";
import { TableContext, useTable } from "../../table/context";
import type { Walkthrough } from "../../transport/types";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { usePast } from "../replay/usePast";
import { Playing } from "../table/Playing";
import { usePuzzle } from "./context";
import styles from "./Puzzle.module.css";

/** Between the moves of one step, and before the first, which gives the table time to be seen. */
const MOVE_MS = 250;
const OPENING_MS = 900;

/** A solution or a failed attempt, played on the table a step at a time. */
export function Steps({ steps, mistake }: Walkthrough) {
  const { table: live } = useTable();
  const { retry, goOn, hasNext } = usePuzzle();
  const first = mistake?.step ?? 0;
  const startOf = (step: number) => steps[step - 1]?.moment ?? 0;
  const [step, setStep] = useState(first);
  const [{ at, pause }, setPlace] = useState({ at: startOf(first), pause: OPENING_MS });
  const { tools, settled, problem } = usePast({ at }, 0);
  const { seat = 0, text = "", moment = 0 } = steps[step] ?? {};
  useEffect(() => {
    if (settled !== at || at >= moment) return;
    const timer = setTimeout(() => setPlace({ at: at + 1, pause: MOVE_MS }), pause);
    return () => clearTimeout(timer);
  }, [settled, at, moment]);

  function playStep(wanted: number): void {
    setStep(wanted);
    const from = startOf(wanted);
    setPlace({ at: from, pause: from === at ? 0 : OPENING_MS });
  }

  const isLast = step >= steps.length - 1;
  const buttons = (
    <>
      {step === mistake?.step && <p class={styles.mistake}>{mistake.text}</p>}
      <Problem text={problem} />
      <div class="choices">
        <IconButton icon="back" label="Step back" onClick={() => playStep(Math.max(step - 1, 0))} />
        {isLast ? (
          hasNext && (
            <button type="button" onClick={goOn}>
              Next puzzle
            </button>
          )
        ) : (
          <button type="button" onClick={retry}>
            Try again
          </button>
        )}
        <button type="button" class="main" onClick={isLast ? retry : () => playStep(step + 1)}>
          {isLast ? "Try again" : "Next step"}
        </button>
      </div>
    </>
  );
  const who = seat ? `${live.seats[seat]?.name}: ` : "";
  const caption = `${step + 1} of ${steps.length}. ${who}${text}.`;
  if (!tools) return <main aria-busy="true" />;
  return (
    <TableContext.Provider value={{ ...tools, puzzle: { caption, buttons } }}>
      <Playing />
    </TableContext.Provider>
  );
}
