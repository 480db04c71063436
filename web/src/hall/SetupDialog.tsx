import { useState } from "preact/hooks";
import { keep } from "../api/keep";
import { HUMAN, hostTable } from "../api/seating";
import type { GameInfo, NewTable } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { titled } from "../ui/words";
import { OptionField } from "./OptionField";
import { optionsOnOffer, resized, tidied } from "./settings";

interface Props {
  game: GameInfo;
  initial: NewTable;
  onClose(): void;
}

export function SetupDialog({ game, initial, onClose }: Props) {
  const [table, setTable] = useState(initial);
  const { run, problem } = useAction();
  const { seats } = table;
  const withFriends = seats.lastIndexOf(HUMAN) > 0;

  function open(event: Event): void {
    event.preventDefault();
    const chosen = tidied(table, game);
    keep.setSettings(chosen);
    run(() => hostTable(chosen));
  }

  return (
    <Dialog title={game.title} onClose={onClose}>
      <form class="setup" onSubmit={open}>
        <fieldset>
          <legend>Seats</legend>
          <div class="fields">
            {game.players.length > 1 && (
              <label class="field">
                <span>Players</span>
                <select
                  value={seats.length}
                  onChange={({ currentTarget }) =>
                    setTable(
                      resized(table, Number(currentTarget.value), withFriends ? HUMAN : "basic"),
                    )
                  }
                >
                  {game.players.map((players) => (
                    <option key={players} value={players}>
                      {players === 1 ? "Solo" : players}
                    </option>
                  ))}
                </select>
              </label>
            )}
            {seats.slice(1).map((kind, index) => (
              <label class="field" key={index}>
                <span>Seat {index + 2}</span>
                <select
                  value={kind}
                  onChange={({ currentTarget }) =>
                    setTable({ ...table, seats: seats.with(index + 1, currentTarget.value) })
                  }
                >
                  <option value={HUMAN}>A friend</option>
                  {game.bots.map((bot) => (
                    <option key={bot} value={bot}>
                      {titled(bot)} bot
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
        </fieldset>
        {optionsOnOffer(game, seats).map((option) => (
          <OptionField
            key={option.name}
            option={option}
            seats={seats.length}
            value={table.options?.[option.name]}
            onChange={(value) =>
              setTable({ ...table, options: { ...table.options, [option.name]: value } })
            }
          />
        ))}
        <Problem text={problem} />
        <button type="submit" class="main">
          {withFriends ? "Open the table" : "Start the game"}
        </button>
      </form>
    </Dialog>
  );
}
