import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, SeatView } from "../api/types";
import { withNames } from "../ui/words";

const SETTLE_MS = 300;
const MOST_EVENTS = 20;

interface Props {
  events: GameEvent[];
  seats: SeatView[];
  prompt: string;
}

/** Reads out what has happened and who must do what, once a burst of bot moves is over. */
export function Announcer({ events, seats, prompt }: Props) {
  const [words, setWords] = useState("");
  const told = useRef(Math.max(events.length - 3, 0));
  useEffect(() => {
    const timer = setTimeout(() => {
      const news = events.slice(told.current).slice(-MOST_EVENTS);
      told.current = events.length;
      const lines = news.map(({ text, said }) => `${withNames(text, seats)} ${said ?? ""}`.trim());
      setWords([...lines.filter((line) => line !== prompt), prompt].join(" "));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [events.length, prompt]);
  return (
    <p class="unseen" role="status" aria-label="Announcements">
      {words}
    </p>
  );
}
