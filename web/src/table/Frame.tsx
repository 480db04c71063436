import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBoard } from "../board/context";
import { Problem } from "../ui/Problem";
import { sounds } from "../ui/sounds";
import { Toggle } from "../ui/Toggle";
import { Announcer } from "./Announcer";
import { Ending, Verdict } from "./Ending";
import { Log } from "./Log";
import { type Pace, useFast } from "./usePace";

interface Props {
  /** For a table that plays events out, so that nothing here gets ahead of it. */
  pace?: Pace;
  /** Whether the events that are playing are this player's own doing. */
  isOwnShow?: boolean;
  /** The page is answering for the player, who need not be called to the table. */
  isIdle?: boolean;
  /** In place of the engine's own. */
  prompt?: string;
  /** The bar of buttons. With none, the table has them itself. */
  moves?: ComponentChildren;
  children: ComponentChildren;
}

/** What every table has round it: who must do what, the buttons, the log and the announcer. */
export function Frame({ pace, isOwnShow = false, isIdle = false, prompt, moves, children }: Props) {
  const { table, link, named, isShared } = useBoard();
  const [logIsOpen, setLogIsOpen] = useState(false);
  const [isFast, setIsFast] = useFast();
  const heading = useRef<HTMLHeadingElement>(null);
  const isBehind = pace?.isBehind ?? false;
  const isOver = table.outcome !== null && !isBehind;
  const isMyMove =
    !isBehind && !isIdle && table.seat !== null && table.to_move.includes(table.seat);
  const whose = isShared && isMyMove ? `Player ${(table.seat ?? 0) + 1}: ` : "";
  const words = named(whose + (prompt ?? table.board?.prompt));
  const events = table.events.slice(0, pace?.shown);

  // A pressed button often leaves the page, and would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  });

  const hasWaited = useRef(false);
  useEffect(() => {
    if (isMyMove && hasWaited.current) sounds.yourTurn();
    hasWaited.current = !isMyMove && !isOwnShow;
  }, [isMyMove, isOwnShow]);

  return (
    <main
      class={pace || moves === undefined ? "playing pictured" : "playing"}
      data-sending={link.pending}
    >
      <div class={`prompt ${isOver ? "over" : isMyMove ? "mine" : ""}`}>
        {isOver && <Verdict />}
        <h2 ref={heading} tabIndex={-1}>
          {words}
        </h2>
        <Problem text={named(link.problem)} />
      </div>
      {(isOver || moves !== undefined) && (
        <section class="actions" aria-label="Your moves">
          {isOver ? <Ending /> : moves}
          {pace && isBehind && !isOwnShow && (
            <div class="choices">
              <Toggle isOn={isFast} onChange={setIsFast}>
                Faster
              </Toggle>
              <button type="button" onClick={pace.skip}>
                Skip
              </button>
            </div>
          )}
        </section>
      )}
      {children}
      <div class={logIsOpen ? "story open" : "story"}>
        <h2>Log</h2>
        <Log events={events} seen={link.seen} />
        <button
          type="button"
          class="quiet"
          aria-expanded={logIsOpen}
          onClick={() => setLogIsOpen(!logIsOpen)}
        >
          {logIsOpen ? "Less" : "More"}
        </button>
      </div>
      <Announcer events={events} prompt={words} />
    </main>
  );
}
