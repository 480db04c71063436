import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, GameInfo, Snapshot } from "../api/types";
import { Actions } from "../board/Actions";
import { BoardContext } from "../board/context";
import { TextBoard } from "../board/TextBoard";
import { Problem } from "../ui/Problem";
import { withNames } from "../ui/words";
import { Announcer } from "./Announcer";
import { Ending, verdict } from "./Ending";
import { Log } from "./Log";
import type { TableLink } from "./useTable";

interface Props {
  id: string;
  game: GameInfo;
  table: Snapshot;
  board: Board;
  link: TableLink;
}

export function Playing({ id, game, table, board, link }: Props) {
  const [logIsOpen, setLogIsOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const named = (text: string) => withNames(text, table.seats);
  const isMyTurn = table.seat !== null && table.to_move.includes(table.seat);
  const prompt = named(board.prompt);

  // A pressed button often leaves the page, and would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  });

  return (
    <BoardContext.Provider value={{ id, link, named }}>
      <main class="playing" data-sending={link.pending}>
        <div class={`prompt ${table.outcome ? "over" : isMyTurn ? "mine" : ""}`}>
          {table.outcome && <p class="verdict">{verdict(table, game)}</p>}
          <h2 ref={heading} tabIndex={-1}>
            {prompt}
          </h2>
        </div>
        <section class="actions" aria-label="Your moves">
          {table.outcome ? (
            <Ending id={id} table={table} />
          ) : (
            <>
              <Problem text={link.problem} />
              <Actions board={board} />
            </>
          )}
        </section>
        <TextBoard sections={board.sections} />
        <div class={logIsOpen ? "story open" : "story"}>
          <h2>Log</h2>
          <Log events={table.events} seats={table.seats} seen={link.seen} />
          <button
            type="button"
            class="quiet"
            aria-expanded={logIsOpen}
            onClick={() => setLogIsOpen(!logIsOpen)}
          >
            {logIsOpen ? "Less" : "More"}
          </button>
        </div>
        <Announcer table={table} prompt={prompt} />
      </main>
    </BoardContext.Provider>
  );
}
