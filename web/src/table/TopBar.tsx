import { useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import { Dialog } from "../ui/Dialog";

interface Props {
  game: GameInfo;
  table: Snapshot;
  isUp: boolean;
}

export function TopBar({ game, table, isUp }: Props) {
  const [showRules, setShowRules] = useState(false);
  return (
    <header class="top-bar">
      <a class="button quiet" href="./">
        Hall
      </a>
      <h1>{game.title}</h1>
      {table.practice && <span class="chip">Practice</span>}
      {table.status !== "lobby" && table.seat === null && <span class="chip">Watching</span>}
      <ul class="seat-chips" aria-label="Players">
        {table.status !== "lobby" &&
          table.seats.map(({ name }, seat) => (
            <li key={name} class={table.to_move.includes(seat) ? "chip lit" : "chip"}>
              <bdi>{name}</bdi>
              {seat === table.seat && " (you)"}
            </li>
          ))}
      </ul>
      <button type="button" class="quiet" onClick={() => setShowRules(true)}>
        Rules
      </button>
      <p class="link-down" role="status">
        {!isUp && "The connection is down. Reconnecting."}
      </p>
      {showRules && (
        <Dialog title="How to play" onClose={() => setShowRules(false)}>
          {game.guide.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </header>
  );
}
