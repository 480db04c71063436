import { useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import { CardsButton } from "../games/CardsButton";
import { partsOf } from "../games/registry";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { usePreference } from "../ui/preferences";
import { Toggle } from "../ui/Toggle";
import { useTextBoard } from "./Playing";

interface Props {
  game: GameInfo;
  table: Snapshot;
  isUp: boolean;
}

export function TopBar({ game, table, isUp }: Props) {
  const [showRules, setShowRules] = useState(false);
  const [wantsText, setWantsText] = useTextBoard();
  const [isMuted, setIsMuted] = usePreference("muted", false);
  return (
    <header class="top-bar">
      <a class="button quiet" href="./">
        Hall
      </a>
      <div class="table-name">
        <h1>{game.title}</h1>
        {table.practice && <span class="chip">Practice</span>}
        {table.status !== "lobby" && table.seat === null && <span class="chip">Watching</span>}
      </div>
      <ul class="seat-chips" aria-label="Players">
        {table.status !== "lobby" &&
          table.seats.map(({ name }, seat) => (
            <li key={name} class={table.to_move.includes(seat) ? "chip lit" : "chip"}>
              <bdi>{name}</bdi>
              {seat === table.seat && " (you)"}
            </li>
          ))}
      </ul>
      {partsOf(game.name).loadTable && (
        <Toggle label="Text board" isOn={wantsText} onChange={setWantsText}>
          <Icon name="text" />
        </Toggle>
      )}
      <Toggle label="Mute" isOn={isMuted} onChange={setIsMuted}>
        <Icon name={isMuted ? "muted" : "sound"} />
      </Toggle>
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
          <CardsButton game={game.name} />
        </Dialog>
      )}
    </header>
  );
}
