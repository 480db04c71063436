import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { useBoard } from "../board/context";

interface Props {
  events: GameEvent[];
  /** Events from this index on are new to the player. */
  seen: number;
}

const OPENERS = ["turn", "round", "break", "over"];

export function Log({ events, seen }: Props) {
  const { named } = useBoard();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [events.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section ref={list} class="log" aria-label="Log" tabIndex={0}>
      <ol>
        {events.map(({ type, text, said }, index) => (
          <li
            key={index}
            class={`${index >= seen ? "new" : ""} ${OPENERS.includes(type) ? "opener" : ""}`}
          >
            {named(text)} {said && <q dir="auto">{said}</q>}
          </li>
        ))}
      </ol>
    </section>
  );
}
