import clsx from "clsx";
import { useEffect, useRef, useState } from "preact/hooks";
import { Frame } from "../../table/Frame";
import { sounds } from "../../ui/sounds";
import { Toggle } from "../../ui/Toggle";
import { counted } from "../../ui/words";
import type { Marks } from "./AreaCard";
import { Areas } from "./Areas";
import { AreaTabs } from "./AreaTabs";
import { useReference } from "./context";
import { useBlunderLines } from "./DayReport";
import { useEndOfEasyWords } from "./easyWords";
import { Felt } from "./Felt";
import { Journal } from "./Journal";
import { Blunders, Stay } from "./Ledger";
import { spotOf } from "./layout";
import styles from "./Opening.module.css";
import { type Scoring, WISHES } from "./types";
import type { Moment } from "./useMoment";
import { walkOf } from "./walk";

type Looked = { guest?: number; wish?: number; entry?: number; area?: string };

function Total({ scoring, soFar }: { scoring: Scoring; soFar?: number }) {
  const score = soFar ?? scoring.score;
  const cost = `less ${scoring.penalty} for ${counted(scoring.blunders, "blunder")}`;
  return (
    <section class={styles.hotelTotal} aria-label="Score">
      <p>
        <b key={score}>{String(score).replace("-", "−")}</b> against a target of {scoring.target}
      </p>
      <progress
        value={Math.max(score, 0)}
        max={Math.max(scoring.target, 1)}
        aria-label="Towards the target"
      />
      {soFar === undefined && (
        <small>
          {scoring.points} from the guests, {scoring.blunders ? cost : "and no blunders"}
        </small>
      )}
    </section>
  );
}

/** The hotel opens. The guests walk through it once, and afterwards anything can be looked at. */
export function Opening({ moment, scoring }: { moment: Moment; scoring: Scoring }) {
  const { view, playback } = moment;
  const reference = useReference();
  const [walked, setWalked] = useState(0);
  const [looked, setLooked] = useState<Looked>({});
  const [showsClues, setShowsClues] = useState(false);
  const register = useRef<HTMLDivElement>(null);
  useEndOfEasyWords(view.team !== null);
  const walk = walkOf(scoring);
  const step = moment.event && (walk[walked] ?? walk.at(-1));
  const { guest = -1, wish = -1 } = step ?? looked;
  const stay = scoring.guests[guest];
  const need = stay?.requirements[wish];

  useEffect(() => {
    if (!step) return;
    (need?.miss ? sounds.click : sounds.flourish)();
    register.current?.scrollTo({ top: register.current.scrollHeight, behavior: "smooth" });
    const timer = setTimeout(() => setWalked(walked + 1), step.ms / playback.speed);
    return () => clearTimeout(timer);
  }, [step?.guest, step?.wish, playback.speed]);

  const reached = (n: number) => (!step || n < guest ? WISHES.length : n === guest ? wish + 1 : 0);
  const soFar = scoring.guests
    .flatMap(({ requirements }, n) => requirements.slice(0, reached(n)))
    .reduce((sum, { points }) => sum + points, 0);
  const square = view.journal[looked.entry ?? -1]?.square;
  let spotlight: Marks["spotlight"] = square ? { place: square } : undefined;
  if (need?.unit) spotlight = { place: need.unit, guest: stay?.name, isMiss: need.miss !== null };
  const front =
    (square ? spotOf(reference, square)?.area : Object.keys(reference.areas)[wish]) ??
    looked.area ??
    view.areas[0]?.area;
  const said =
    need &&
    `${stay?.name}: ${need.miss ?? `${WISHES[wish]?.toLowerCase()} as wished, ${counted(need.points, "point")}.`}`;
  const mishaps = [
    ...useBlunderLines(view),
    ...scoring.closet.map((line) => `In the closet: ${line}`),
  ];

  return (
    <Frame playback={playback} prompt={step && said} moves={null}>
      <Felt looks={[styles.opening]}>
        <Areas cards={view.areas} front={front} spotlight={spotlight} />
        <AreaTabs cards={view.areas} front={front} onFront={(area) => setLooked({ area })} />
        <Total scoring={scoring} soFar={step && soFar} />
        <section
          class={clsx(styles.register, "paper")}
          data-part="register"
          aria-label="The register"
        >
          {!step && (
            <nav aria-label="Show">
              <Toggle isOn={!showsClues} onChange={() => setShowsClues(false)}>
                Guests
              </Toggle>
              <Toggle isOn={showsClues} onChange={() => setShowsClues(true)}>
                {view.team ? "Clues" : "Numbers"}
              </Toggle>
            </nav>
          )}
          <div ref={register} data-scrolls key={`${showsClues} ${!step}`}>
            {showsClues ? (
              <Journal
                view={view}
                current={looked.entry}
                onPick={(entry) => setLooked({ entry })}
              />
            ) : (
              <ol>
                {view.guests.map((card, n) => {
                  const its = scoring.guests[n];
                  return (
                    its &&
                    reached(n) > 0 && (
                      <Stay
                        key={card.name}
                        guest={card}
                        stay={its}
                        reached={reached(n)}
                        current={n === guest ? wish : undefined}
                        onPick={(wish) => setLooked({ guest: n, wish })}
                      />
                    )
                  );
                })}
                {!step && mishaps.length > 0 && <Blunders lines={mishaps} />}
              </ol>
            )}
          </div>
        </section>
      </Felt>
    </Frame>
  );
}
