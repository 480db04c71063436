import type { ComponentChildren } from "preact";
import { partsOf } from "../../games/registry";
import type { Results } from "../../session/results/result";
import type { GameInfo } from "../../transport/types";
import { bestsOf } from "./bests";
import { Chart } from "./Chart";
import styles from "./GameProgress.module.css";
import { dayName, Periods } from "./periods";
import { RungPicture } from "./RungPicture";
import { rungNames, rungReached, rungWonIn } from "./rungs";
import { type Tally, tallyOf, verdictOf } from "./verdicts";

/** The share won is charted over this many games, since one day's would jump about. */
const RECENT = 20;

interface FigureProps {
  name: string;
  value: ComponentChildren;
  note?: string;
  children: ComponentChildren;
}

function Figure({ name, value, note, children }: FigureProps) {
  return (
    <li class={styles.figure} aria-label={name}>
      <span>{name}</span>
      <p>
        <b>{value}</b> <small>{note}</small>
      </p>
      {children}
    </li>
  );
}

const winRate = ({ won, decided }: Tally) =>
  decided ? Math.round((100 * won) / decided) : undefined;

/** One game's figures, each with a chart over the time that it has been played. */
export function GameProgress({ game, results }: { game: GameInfo; results: Results }) {
  const counted = results.games.filter((it) => it.game === game.name && !it.isPractice);
  const solved = results.puzzles.filter((it) => it.game === game.name);
  const now = Date.now();
  const periods = new Periods(Math.min(counted[0]?.at ?? now, solved[0]?.at ?? now), now);
  const byPeriod = periods.split(counted);
  const tallyIn = (games: typeof counted) => tallyOf(games.map((it) => verdictOf(it, game)));
  const tally = tallyIn(counted);
  const rate = winRate(tally);
  const [best, ...otherBests] = bestsOf(game, counted, results.bests);
  const unit = partsOf(game.name).scoring?.unit ?? "points";
  const [rungs, rung] = [rungNames(game), rungReached(counted, game)];
  const climb = counted
    .map((it) => ({ at: it.at, value: rungWonIn(it, game) }))
    .filter(({ value }) => value);
  const puzzles = Math.max(game.puzzles, solved.length);
  let soFar = 0;
  const form = byPeriod.map(({ length }) => {
    soFar += length;
    return winRate(tallyIn(counted.slice(Math.max(soFar - RECENT, 0), soFar)));
  });

  return (
    <>
      <ul>
        <Figure name="Games" value={counted.length} note="finished">
          <Chart kind="bars" label="Games" values={byPeriod.map(({ length }) => length)} />
        </Figure>
        <Figure
          name="Results"
          value={rate === undefined ? "–" : `${rate}%`}
          note={`${tally.won} won, ${tally.lost} lost${tally.drawn ? `, ${tally.drawn} drawn` : ""}`}
        >
          <Chart
            kind="line"
            label={`Per cent won of the last ${RECENT} games`}
            top={100}
            values={form}
          />
        </Figure>
        <Figure name="Personal best" value={best?.score ?? "–"} note={best && unit}>
          <Chart kind="line" label="Best score" values={periods.highest(best?.scores ?? [])} />
          {best?.rules && <small class={styles.rules}>{best.rules}</small>}
        </Figure>
        {rungs.length > 0 && (
          <Figure
            name="Rung reached"
            value={
              <>
                {rung > 0 && <RungPicture game={game} rung={rung} size="1.5rem" />}
                {rung}
              </>
            }
            note={`of ${rungs.length}${rung ? `, ${rungs[rung - 1]}` : ""}`}
          >
            <Chart kind="line" label="Rung" top={rungs.length} values={periods.highest(climb)} />
          </Figure>
        )}
        {puzzles > 0 && (
          <Figure name="Puzzles solved" value={solved.length} note={`of ${puzzles}`}>
            <Chart
              kind="line"
              label="Puzzles solved"
              values={periods.highest(solved.map(({ at }, count) => ({ at, value: count + 1 })))}
            />
          </Figure>
        )}
      </ul>
      <p class={styles.axis}>
        <small>{dayName(periods.firstDay, now)}</small>
        <small>Today</small>
      </p>
      {otherBests.length > 0 && (
        <details class={styles.otherBests}>
          <summary>Bests under other rules</summary>
          <dl>
            {otherBests.map(({ rules, score }) => (
              <div key={rules}>
                <dt>{rules || "The usual rules"}</dt>
                <dd>{score}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
