import { keep } from "../api/keep";
import { api } from "../api/requests";
import { HUMAN, sitDown } from "../api/seating";
import type { GameInfo, Snapshot } from "../api/types";
import { Cover } from "../games/registry";
import { optionsOnOffer } from "../hall/settings";
import { useAction } from "../ui/hooks";
import { NameField } from "../ui/NameField";
import { Problem } from "../ui/Problem";
import { titled } from "../ui/words";
import { InviteLink } from "./InviteLink";

interface Props {
  id: string;
  game: GameInfo;
  table: Snapshot;
  onSeated(token: string): void;
}

/** The options that differ from the usual game, and any mode, in words. */
function houseRules(game: GameInfo, table: Snapshot): string[] {
  const kinds = table.seats.map((seat) => seat.kind);
  return optionsOnOffer(game, kinds).flatMap(({ name, label, default: usual }) => {
    const value = table.options[name];
    if (!value || String(value) === String(usual)) return [];
    return value === true ? label : `${label}: ${[value].flat().join(", ")}`;
  });
}

export function Lobby({ id, game, table, onSeated }: Props) {
  const { run, problem } = useAction();
  const { host } = keep.place(id);
  const firstFree = table.seats.findIndex((seat) => seat.name === null);
  const mayJoin = table.seat === null && firstFree >= 0;
  const rules = houseRules(game, table);

  function join(event: Event): void {
    event.preventDefault();
    run(async () => onSeated(await sitDown(id, keep.name().trim() || `Player ${firstFree + 1}`)));
  }

  return (
    <main class="lobby paper">
      <Cover game={game.name} />
      <div class="lobby-side">
        <h2>
          {mayJoin
            ? "A seat is waiting for you"
            : firstFree < 0
              ? "Everyone is here"
              : "Waiting for your friends"}
        </h2>
        <p>{game.blurb}</p>
        {mayJoin ? (
          <form class="invite" onSubmit={join}>
            <NameField />
            <button type="submit" class="main">
              Take a seat
            </button>
          </form>
        ) : (
          <InviteLink id={id} />
        )}
        <Problem text={problem} />
        <ol class="lobby-seats" aria-label="Seats" aria-live="polite">
          {table.seats.map(({ kind, name }, seat) => (
            <li key={seat}>
              {name ? <bdi>{name}</bdi> : <i>Free</i>}
              <small>{seat === table.seat ? "you" : kind !== HUMAN && `${titled(kind)} bot`}</small>
              {host && !name && (
                <button
                  type="button"
                  onClick={() => run(() => api.seatBot(id, host, seat, "basic"))}
                >
                  Seat a bot
                </button>
              )}
            </li>
          ))}
        </ol>
        {rules.length > 0 && <p>House rules: {rules.join("; ")}.</p>}
        {firstFree >= 0 && <small>Play starts when every seat is taken.</small>}
        {firstFree < 0 && !host && <small>Play starts when the host is ready.</small>}
        {firstFree < 0 && host && (
          <button type="button" class="main" onClick={() => run(() => api.start(id, host))}>
            Start the game
          </button>
        )}
      </div>
    </main>
  );
}
