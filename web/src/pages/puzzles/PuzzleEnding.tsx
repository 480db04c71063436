import clsx from "clsx";
import { useEffect } from "preact/hooks";
import ending from "../../table/Ending.module.css";
import type { Walkthrough } from "../../transport/types";
import { Icon } from "../../ui/Icon";
import { sounds } from "../../ui/sounds";
import { usePuzzle } from "./context";
import styles from "./Puzzle.module.css";

export function PuzzleVerdict({ isSolved }: { isSolved: boolean }) {
  useEffect(() => {
    if (isSolved) sounds.flourish();
  }, []);
  return (
    <p class={clsx(ending.verdict, styles.verdict)} data-part="verdict" data-solved={isSolved}>
      <Icon name={isSolved ? "tick" : "cross"} />
      {isSolved ? "Solved!" : "Not quite"}
    </p>
  );
}

export function SolvedButtons() {
  const { retry, goOn, hasNext } = usePuzzle();
  return (
    <div class="choices">
      <button type="button" onClick={retry}>
        Play it again
      </button>
      <button type="button" class="main" onClick={goOn}>
        {hasNext ? "Next puzzle" : "All puzzles"}
      </button>
    </div>
  );
}

interface FailedProps {
  /** Once it has been worked out. */
  walkthrough?: Walkthrough;
  problem: string;
  onLookBack(): void;
}

export function FailedButtons({ walkthrough, problem, onLookBack }: FailedProps) {
  const { retry, showSolution } = usePuzzle();
  const lesson = walkthrough ? walkthrough.mistake?.text : "Working out what went wrong.";
  return (
    <>
      <p class={styles.mistake} data-part="mistake" role="status">
        {problem || lesson}
      </p>
      <div class="choices">
        <button type="button" disabled={!walkthrough} onClick={onLookBack}>
          Show me
        </button>
        <button type="button" onClick={showSolution}>
          Solution
        </button>
        <button type="button" class="main" onClick={retry}>
          Try again
        </button>
      </div>
    </>
  );
}
