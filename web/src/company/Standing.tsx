import { useBoard } from "../board/context";
import { Swatch } from "../ui/Swatch";

/** The evening's running tally of wins. */
export function Standing() {
  const { table } = useBoard();
  const group = table.people.filter((person) => !person.has_left).sort((a, b) => b.wins - a.wins);
  if (table.games < (group.length > 1 ? 1 : 2)) return null;
  const bots = { name: "Bots", colour: null, wins: table.bot_wins };
  return (
    <section class="standing" aria-label="Wins tonight">
      <small>
        Wins after {table.games} {table.games === 1 ? "game" : "games"}
      </small>
      <ul>
        {[...group, ...(bots.wins ? [bots] : [])].map(({ name, colour, wins }, place) => (
          <li key={place} class="chip">
            <Swatch colour={colour} />
            <bdi>{name}</bdi> <b>{wins}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
