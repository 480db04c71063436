import { keep } from "../api/keep";
import { api } from "../api/requests";
import type { GameInfo, Snapshot } from "../api/types";
import { useLoaded } from "../ui/hooks";

const MOST_SHOWN = 12;

async function recentTables(): Promise<[string, Snapshot][]> {
  const ids = keep.tables().slice(0, MOST_SHOWN);
  const answers = await Promise.allSettled(ids.map((id) => api.snapshot(id, keep.place(id).token)));
  return ids.flatMap((id, index) => {
    const answer = answers[index];
    return answer?.status === "fulfilled" ? [[id, answer.value]] : [];
  });
}

function standing({ status, seat, to_move, outcome }: Snapshot): string {
  if (outcome) return seat !== null && outcome.winners.includes(seat) ? "You won" : "Finished";
  if (status === "lobby") return "Waiting for players";
  return seat !== null && to_move.includes(seat) ? "Your turn" : "In play";
}

export function YourGames({ games }: { games: GameInfo[] }) {
  const [tables] = useLoaded(recentTables);
  if (!tables?.length) return null;
  return (
    <section class="your-games" aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <ul>
        {tables.map(([id, table]) => (
          <li key={id}>
            <a href={`t/${id}`}>
              <b>{games.find((game) => game.name === table.game)?.title}</b>
              <small>{table.seats.map((seat) => seat.name ?? "a free seat").join(", ")}</small>
              <span class={standing(table) === "Your turn" ? "chip lit" : "chip"}>
                {standing(table)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
