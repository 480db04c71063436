import { api } from "../api/requests";
import type { Board } from "../api/types";
import { Actions } from "../board/Actions";
import { useBoard } from "../board/context";
import { TextBoard } from "../board/TextBoard";
import { partsOf } from "../games/registry";
import { useLoaded } from "../ui/hooks";
import { usePreference } from "../ui/preferences";
import { Frame } from "./Frame";

export const useTextBoard = () => usePreference("text board", false);

/** The game's own table if it has one and it loads, and otherwise the text board. */
export function Playing({ board }: { board: Board }) {
  const { id, table, game, sharing, replay } = useBoard();
  const [wantsText] = useTextBoard();
  const loadTable = wantsText ? undefined : partsOf(table.game).loadTable;
  const [loaded, problem] = useLoaded(
    async () => loadTable && Promise.all([loadTable(), api.reference(table.game, table.pack)]),
    String(wantsText),
  );
  if (!loadTable || problem) {
    return (
      <Frame moves={<Actions board={board} />}>
        <TextBoard sections={board.sections} />
      </Frame>
    );
  }
  if (!loaded) return null;
  const [{ Table }, reference] = loaded;
  // Nothing that one player had open may be left for the next.
  const eyes = sharing && game.has_secrets && !replay ? table.seat : null;
  return <Table key={eyes} id={id} table={table} board={board} reference={reference} />;
}
