import { useEffect, useRef, useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { isOnTelevision, pageAddress, showAddress } from "../../session/address";
import { type Moment, momentInAddress } from "../../session/moments";
import { noteSeatLink, openSeatLink } from "../../session/seatLinks";
import { followGroup } from "../../session/seats";
import { type Text, withNames } from "../../session/text";
import { TableContext } from "../../table/context";
import { Veil } from "../../table/Handover";
import { type Refused, untilAnswered } from "../../transport/errors";
import { api } from "../../transport/requests";
import type { GameInfo } from "../../transport/types";
import { useLoaded } from "../../ui/hooks";
import { lazyPage } from "../../ui/lazyPage";
import { Notice } from "../../ui/Notice";
import { useIsTelevision } from "../../ui/useIsCompact";
import { usePersistentStorage } from "../../ui/usePersistentStorage";
import { useWakeLock } from "../../ui/useWakeLock";
import { Lobby } from "../lobby/Lobby";
import { Banners } from "./Banners";
import { SeatLinkChoice } from "./SeatLinkChoice";
import styles from "./TablePage.module.css";
import { Toasts } from "./Toasts";
import { TopBar } from "./TopBar";
import { useSession } from "./useSession";

const FINDING = "Finding your table.";
const TRYING_AGAIN = "The hall cannot be reached. Trying again.";

// The front page and an invitation share one script, which has no room for a game in play.
const loadPlaying = async () => (await import("./Playing")).Playing;
const Playing = lazyPage(loadPlaying);
const Replay = lazyPage(async () => (await import("../replay/Replay")).Replay);

function ShutOut({ refusal, onWatch }: { refusal: Refused; onWatch(): void }) {
  return (
    <Notice text={refusal.message} isFinal>
      {refusal.status === 401 && (
        <button type="button" class="main" onClick={onWatch}>
          Watch the table
        </button>
      )}
    </Notice>
  );
}

function AtTable({ id, games }: { id: string; games: GameInfo[] }) {
  const session = useSession(id, games);
  const { token, sharing } = session;
  const [moment, showMoment] = useState<Moment | undefined>(momentInAddress);
  const [barSlot, setBarSlot] = useState<HTMLElement | null>(null);
  const isTelevision = useIsTelevision();
  const table = session.shown;
  const game = games.find(({ name }) => name === table?.game);
  const isMyTurn = !!table?.legal.length && table.to_move.includes(table.seat ?? -1);

  // One link serves the whole evening, unless it names a moment of one game.
  const cameLate = useRef<boolean | undefined>(undefined);
  if (table) cameLate.current ??= table.next !== null && !moment;
  const [, problem] = useLoaded(
    async () => cameLate.current && followGroup(id),
    String(cameLate.current),
  );
  useEffect(() => {
    document.title = `${isMyTurn ? "Your turn · " : ""}${game?.title ?? "dicehall"}`;
  }, [isMyTurn, game]);
  useEffect(() => {
    // Whoever has a place will need it. A failure shows when they do.
    if (token) loadPlaying().catch(() => {});
  }, [token]);
  useWakeLock(table?.status === "playing" || isOnTelevision);
  usePersistentStorage(typeof table?.seat === "number");

  if (session.refusal) return <ShutOut refusal={session.refusal} onWatch={session.giveUpSeats} />;
  if (problem) return <Notice text={problem} isFinal />;
  if (!table || !game || cameLate.current) {
    return <Notice text={session.isUp ? FINDING : TRYING_AGAIN} />;
  }
  const named = (text: Text) => withNames(text, table);
  const tools = {
    id,
    token,
    game,
    table,
    session,
    named,
    sharing,
    isShared: !!sharing,
    barSlot,
    showMoment,
    partsOf,
  };
  // A record that stops short has no ending to go back to.
  const replayed = moment ?? (table.status === "over" && !table.outcome ? { at: 0 } : undefined);
  let body = <Lobby />;
  if (sharing?.isVeiled) body = <Veil />;
  else if (table.view && replayed)
    body = <Replay moment={replayed} onClose={() => showMoment(undefined)} />;
  else if (table.view) body = <Playing />;
  return (
    <TableContext.Provider value={tools}>
      <div class={styles.tablePage} data-television={isTelevision || undefined}>
        <TopBar onSlot={setBarSlot} />
        <Banners />
        {body}
        <Toasts />
      </div>
    </TableContext.Provider>
  );
}

/** Deals with any seat link in the address, which a television must leave alone. */
async function arrive(id: string) {
  if (isOnTelevision) return undefined;
  if (noteSeatLink(id, location.hash)) showAddress(`t/${id}`);
  return openSeatLink(id);
}

/** The page at `t/ID`: a lobby, a game or a replay. */
export function TablePage({ id }: { id: string }) {
  const [isLate, setIsLate] = useState(false);
  const [hasChosen, setHasChosen] = useState(false);
  const [loaded, problem] = useLoaded(() =>
    Promise.all([untilAnswered(api.games, { onDelay: () => setIsLate(true) }), arrive(id)]),
  );
  if (problem) {
    return (
      <Notice text={problem} isFinal>
        <a class="button" href={pageAddress(`t/${id}`)}>
          Go to the table
        </a>
      </Notice>
    );
  }
  if (!loaded) return <Notice text={isLate ? TRYING_AGAIN : FINDING} />;
  const [games, choice] = loaded;
  if (choice && !hasChosen)
    return <SeatLinkChoice id={id} choice={choice} onChosen={() => setHasChosen(true)} />;
  return <AtTable id={id} games={games} />;
}
