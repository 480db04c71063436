import clsx from "clsx";
import { useState } from "preact/hooks";
import { pageAddress } from "../../session/address";
import { useTable } from "../../table/context";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import layout from "../../ui/layout.module.css";
import { Switches } from "../table/Switches";
import bar from "../table/TopBar.module.css";
import { listPath } from "./collection";
import { usePuzzle } from "./context";
import styles from "./Puzzle.module.css";

function Help({ onClose }: { onClose(): void }) {
  const { puzzle, showSolution, goOn, hasNext } = usePuzzle();
  const [isHinted, setIsHinted] = useState(false);
  return (
    <Dialog title="Stuck?" onClose={onClose}>
      <div class={layout.menu}>
        <p class={styles.hint} role="status">
          {isHinted && puzzle.hint}
        </p>
        {!isHinted && (
          <button type="button" onClick={() => setIsHinted(true)}>
            <Icon name="hint" />
            Give me a hint
          </button>
        )}
        <button type="button" onClick={showSolution}>
          <Icon name="play" />
          Show the solution
        </button>
        {hasNext && (
          <button type="button" onClick={goOn}>
            <Icon name="last" />
            Skip to the next puzzle
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** The way back to the list, the puzzle's goal, a fresh start and help, in one line. */
export function PuzzleBar({ onSlot }: { onSlot(slot: HTMLElement | null): void }) {
  const { game, puzzle, title, retry } = usePuzzle();
  const { table } = useTable();
  const [isHelping, setIsHelping] = useState(false);
  return (
    <header class={bar.topBar}>
      <a
        class={clsx(bar.home, "button quiet")}
        href={pageAddress(listPath(game.name))}
        aria-label="All puzzles"
        title="All puzzles"
      >
        <Icon name="games" />
      </a>
      <div class={clsx(bar.tableName, styles.goal)}>
        <h1>{puzzle.goal}</h1>
        <span class="chip">{table.seat === null ? `${title}: the solution` : title}</span>
      </div>
      {!table.outcome && <IconButton icon="left" label="Start again" onClick={retry} />}
      <IconButton icon="hint" label="Stuck?" onClick={() => setIsHelping(true)} />
      <div ref={onSlot} class={bar.slot} />
      <Switches />
      {isHelping && <Help onClose={() => setIsHelping(false)} />}
    </header>
  );
}
