import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { openReplay } from "../../session/results/replay";
import type { GameResult } from "../../session/results/result";
import type { GameInfo } from "../../transport/types";
import { Cover } from "../../ui/Cover";
import { useAction } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Names } from "../../ui/Names";
import { Problem } from "../../ui/Problem";
import { titled } from "../../ui/words";
import styles from "./GameList.module.css";
import { dayName, dayOf } from "./periods";
import { verdictOf } from "./verdicts";

const AT_A_TIME = 10;

/** Who else played, or with several at this screen, everybody and who won. */
function company({ seats }: GameResult, game: GameInfo | undefined): ComponentChildren {
  const names = (some: typeof seats) => <Names names={some.map(({ name }) => name)} />;
  const others = seats.filter(({ isYours }) => !isYours);
  if (seats.length === 1) return "Solo";
  if (others.length === seats.length - 1)
    return [game?.cooperative ? "With " : "Against ", names(others)];
  const [winners, losers] = [seats.filter(({ won }) => won), seats.filter(({ won }) => !won)];
  return winners.length && losers.length ? [names(winners), " beat ", names(losers)] : names(seats);
}

/** The player's score first. A team has one. */
function scoreLine({ seats }: GameResult, game: GameInfo | undefined): string {
  const ordered = seats.toSorted(
    (a, b) => Number(b.isYours) - Number(a.isYours) || b.score - a.score,
  );
  const shown = ordered.slice(0, game?.cooperative ? 1 : 2);
  return shown.map(({ score }) => String(score).replace("-", "−")).join(" : ");
}

function Row({ result, game }: { result: GameResult; game?: GameInfo }) {
  const { run, problem, isBusy } = useAction();
  const verdict = verdictOf(result, game);
  return (
    <li>
      <button
        type="button"
        class={styles.game}
        aria-busy={isBusy}
        onClick={() => run(() => openReplay(result))}
      >
        <Cover Picture={partsOf(result.game).Picture} />
        <span class={styles.what}>
          <b>{game?.title ?? titled(result.game)}</b>
          <small>
            {result.isPractice && <em>Practice</em>} {result.daily && "Day's deal · "}
            {company(result, game)}
          </small>
        </span>
        <span class={styles.how} data-won={(verdict === "Won" && !result.isPractice) || undefined}>
          <b>{verdict}</b>
          <small>{scoreLine(result, game)}</small>
        </span>
        <Icon name="play" />
        <span class="unseen">Replay</span>
      </button>
      <Problem text={problem} />
    </li>
  );
}

/** The finished games by day, the latest first. Each opens its replay. */
export function GameList({ results, games }: { results: GameResult[]; games: GameInfo[] }) {
  const [count, setCount] = useState(AT_A_TIME);
  const shown = results.slice(-count).reverse();
  const days = [...new Set(shown.map(({ at }) => dayOf(at)))];
  return (
    <section class={styles.games} aria-labelledby="finished-games">
      <h2 id="finished-games">Finished games</h2>
      {results.length === 0 && <p>Each game that you finish will be here, with its replay.</p>}
      {days.map((day) => (
        <div key={day}>
          <h3>{dayName(day, Date.now())}</h3>
          <ul>
            {shown
              .filter(({ at }) => dayOf(at) === day)
              .map((result) => (
                <Row
                  key={result.id}
                  result={result}
                  game={games.find(({ name }) => name === result.game)}
                />
              ))}
          </ul>
        </div>
      ))}
      {results.length > count && (
        <button type="button" onClick={() => setCount(count * 3)}>
          Show earlier games
        </button>
      )}
    </section>
  );
}
