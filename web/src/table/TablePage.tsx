import { useEffect, useState } from "preact/hooks";
import { keep } from "../api/keep";
import { api } from "../api/requests";
import "../styles/table.css";
import { BoardContext } from "../board/context";
import { useLoaded } from "../ui/hooks";
import { withNames, withoutRuleNumbers } from "../ui/words";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { TopBar } from "./TopBar";
import { useTable } from "./useTable";

export function TablePage({ id }: { id: string }) {
  const [token, setToken] = useState(keep.place(id).token);
  const link = useTable(id, token);
  const { shown, refusal } = link;
  const [games] = useLoaded(api.games, shown?.game);
  const game = games?.find((listed) => listed.name === shown?.game);
  const isMyTurn = shown?.seat != null && shown.to_move.includes(shown.seat);

  const { shared } = keep.place(id);
  const isShared = shared !== undefined;
  const nextToken = shown?.to_move.map((seat) => shared?.[seat]).find(Boolean);

  // A shared screen speaks for whichever of its players is to move.
  useEffect(() => {
    if (nextToken) setToken(nextToken);
  }, [nextToken]);
  useEffect(() => {
    document.title = `${isMyTurn ? "Your turn · " : ""}${game?.title ?? "dicehall"}`;
  }, [isMyTurn, game]);

  if (refusal || !shown || !game) {
    return (
      <main class="notice">
        <h1>dicehall</h1>
        <p role="status">
          {refusal?.message ??
            (link.isUp ? "Finding your table." : "The hall cannot be reached. Trying again.")}
        </p>
        {refusal && <a href="./">Back to the hall</a>}
      </main>
    );
  }
  const named = (text: string) => withNames(withoutRuleNumbers(text), shown.seats);
  return (
    <div class="table-page">
      <TopBar game={game} table={shown} isUp={link.isUp} />
      {shown.board ? (
        <BoardContext.Provider value={{ id, token, game, table: shown, link, named, isShared }}>
          <Playing board={shown.board} />
        </BoardContext.Provider>
      ) : (
        <Lobby id={id} game={game} table={shown} onSeated={setToken} />
      )}
    </div>
  );
}
