import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import styles from "./Day.module.css";
import { DayReport } from "./DayReport";
import { BRICK, CORAL, CREAM, DEEP, MIST } from "./palette";
import { diceLeft, targetOf } from "./standing";
import type { View } from "./types";

/** So many rounds at the end of the day are drawn at dusk. */
const CLOSING_ROUNDS = 3;

function Clock({ round, rounds, breaks }: Pick<View, "round" | "rounds" | "breaks">) {
  const step = 360 / rounds;
  return (
    <svg class={styles.clock} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="48" fill={CREAM} stroke="#c99a3a" stroke-width="4" />
      {Array.from({ length: rounds }, (_, index) => {
        const hour = index + 1;
        const angle = (hour * step * Math.PI) / 180;
        const usual = breaks.includes(hour) ? CORAL : hour < round ? MIST : "none";
        return (
          <g key={hour} transform={`translate(${36 * Math.sin(angle)} ${-36 * Math.cos(angle)})`}>
            <circle r="7.7" fill={hour === round ? DEEP : usual} />
            <text font-size="9" fill={hour === round ? "#fff" : "#10302f"}>
              {hour}
            </text>
          </g>
        );
      })}
      <path
        class={styles.handOfClock}
        d="M-3.5 6L0-27 3.5 6z"
        fill={BRICK}
        style={{ rotate: `${round * step}deg` }}
      />
      <circle r="4.5" fill={DEEP} />
    </svg>
  );
}

/** The clock, the dice that are left and the blunder track. A tap tells how the day stands. */
export function Day({ view }: { view: View }) {
  const { round, rounds, blunders, penalties } = view;
  const breaks = view.solo?.difficulty === "face-up" ? [] : view.breaks;
  const next = breaks.find((hour) => hour > round);
  const [isOpen, setIsOpen] = useState(false);
  const [left, target] = [diceLeft(view), targetOf(view)];
  return (
    <section
      class={styles.day}
      data-part="day"
      data-closing={round > rounds - CLOSING_ROUNDS || undefined}
      aria-label="The day"
    >
      <Clock round={round} rounds={rounds} breaks={breaks} />
      <p class={styles.hour}>
        <b>{round === rounds ? "Last round" : `Round ${round} of ${rounds}`}</b>
        {next && <small>Break at {next}</small>}
      </p>
      <p class={styles.tally}>
        <u>
          {left} {left === 1 ? "die" : "dice"} left
        </u>
        <span data-part="blunders">
          {counted(blunders.length, "blunder")}
          {view.penalty > 0 && <b> −{view.penalty}</b>}
        </span>
        {target !== undefined && <span>Target {target}</span>}
      </p>
      <div
        class={styles.track}
        data-part="track"
        role="img"
        aria-label={`The penalty grows: ${penalties.join(", ")}`}
      >
        {penalties.map((penalty, n) => (
          <span key={n} data-crossed={n < blunders.length || undefined}>
            {penalty}
          </span>
        ))}
      </div>
      <button
        type="button"
        class={styles.opener}
        aria-label="How the day stands"
        title="How the day stands"
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <Dialog title="How the day stands" onClose={() => setIsOpen(false)}>
          <DayReport view={view} />
        </Dialog>
      )}
    </section>
  );
}
