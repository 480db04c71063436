import clsx from "clsx";
import { useEffect, useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { openPage, pageAddress } from "../../session/address";
import { solvedPuzzles } from "../../session/results/progress";
import { storedPuzzles } from "../../session/results/store";
import type { GameInfo, PuzzleList } from "../../transport/types";
import { Cover } from "../../ui/Cover";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Toggle } from "../../ui/Toggle";
import { nextUnsolved, ofGrade, puzzlePath, titleOf } from "./collection";
import styles from "./ListPage.module.css";
import { usePuzzles } from "./usePuzzles";

function Listed({ game, list }: { game: GameInfo; list: PuzzleList }) {
  const solved = solvedPuzzles(game.name);
  const latest = storedPuzzles().findLast((it) => it.game === game.name);
  const next = nextUnsolved(
    list,
    solved,
    list.puzzles.find(({ id }) => id === latest?.id),
  );
  const [grade, setGrade] = useState(next?.grade ?? 1);
  const tally = (puzzles = list.puzzles) =>
    `${puzzles.filter(({ id }) => solved.has(id)).length} of ${puzzles.length}`;
  useEffect(() => {
    document.title = `${game.title} puzzles`;
  }, []);
  return (
    <main class={styles.page}>
      <header class={styles.bar}>
        <a class="button quiet" href="./" aria-label="Hall" title="Hall">
          <Icon name="hall" />
        </a>
        <h1>{game.title} puzzles</h1>
      </header>
      <div class={styles.about}>
        <Cover Picture={partsOf(game.name).Picture} />
        <p>{list.about}</p>
      </div>
      <div class={styles.grades} data-repeats>
        {list.grades.map(({ name }, index) => (
          <Toggle key={name} isOn={grade === index + 1} onChange={() => setGrade(index + 1)}>
            {name} <small>{tally(ofGrade(list, index + 1))}</small>
          </Toggle>
        ))}
      </div>
      <section key={grade} class={styles.grade} aria-label="Puzzles" data-scrolls>
        <small>{list.grades[grade - 1]?.help}</small>
        <ol>
          {ofGrade(list, grade).map((puzzle, index) => (
            <li key={puzzle.id}>
              <a
                class={clsx("button", solved.has(puzzle.id) && styles.solved)}
                href={pageAddress(puzzlePath(game.name, puzzle.id))}
                aria-label={titleOf(list, puzzle) + (solved.has(puzzle.id) ? ", solved" : "")}
              >
                {index + 1}
                {solved.has(puzzle.id) && <Icon name="tick" />}
              </a>
            </li>
          ))}
        </ol>
      </section>
      <footer class={styles.foot}>
        <p>{next ? `${tally()} solved` : "You have solved them all."}</p>
        {next && (
          <button
            type="button"
            class="main"
            onClick={() => openPage(puzzlePath(game.name, next.id))}
          >
            Play {titleOf(list, next)}
          </button>
        )}
      </footer>
    </main>
  );
}

/** The page at `puzzles/GAME`: its puzzles by grade, with those that this browser has solved. */
export function ListPage({ id }: { id: string }) {
  const [loaded, problem] = usePuzzles(id);
  if (!loaded) return <Notice text={problem || "Finding the puzzles."} isFinal={!!problem} />;
  return <Listed {...loaded} />;
}
