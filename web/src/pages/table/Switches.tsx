import { useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { useTable } from "../../table/context";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import layout from "../../ui/layout.module.css";
import { usePreference } from "../../ui/preferences";
import { Toggle } from "../../ui/Toggle";
import { useIsCompact } from "../../ui/useIsCompact";
import { CardsButton } from "../workshop/CardsButton";
import { withExpansions } from "../workshop/Changes";
import { useTextBoard } from "./useTextBoard";

/** What is seldom pressed: in the top bar where there is room, and otherwise in its menu. */
export function Switches() {
  const { game, table } = useTable();
  const isCompact = useIsCompact();
  const [dialog, setDialog] = useState<"menu" | "rules">();
  const [wantsText, setWantsText] = useTextBoard();
  const [isMuted, setIsMuted] = usePreference("muted", false);
  const close = () => setDialog(undefined);

  function switchBoard(isOn: boolean): void {
    setWantsText(isOn);
    close();
  }

  const switches = (
    <>
      <button type="button" onClick={() => setDialog("rules")}>
        <Icon name="rules" />
        Rules
      </button>
      {table.status !== "lobby" && partsOf(game.name).loadTable && (
        <Toggle isOn={wantsText} onChange={switchBoard}>
          <Icon name="text" />
          Text board
        </Toggle>
      )}
      <Toggle isOn={isMuted} onChange={setIsMuted}>
        <Icon name={isMuted ? "muted" : "sound"} />
        Mute
      </Toggle>
    </>
  );
  return (
    <>
      {isCompact ? (
        <IconButton icon="menu" label="Menu" onClick={() => setDialog("menu")} />
      ) : (
        switches
      )}
      {dialog === "menu" && isCompact && (
        <Dialog title="Menu" onClose={close}>
          <div class={layout.menu}>{switches}</div>
        </Dialog>
      )}
      {dialog === "rules" && (
        <Dialog title="How to play" onClose={close}>
          {table.expansions.length > 0 && (
            <p>
              <b>{withExpansions(table.expansions)}.</b>
            </p>
          )}
          {game.guide.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <CardsButton game={game.name} pack={table.pack} />
        </Dialog>
      )}
    </>
  );
}
