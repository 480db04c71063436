import type { ComponentChildren } from "preact";
import { counted } from "../../ui/words";
import styles from "./Ledger.module.css";
import { Portrait } from "./Portrait";
import { type Guest, type Scoring, WISHES } from "./types";
import { WishPicture } from "./WishPicture";

interface Props {
  guest: Guest;
  stay: Scoring["guests"][number];
  /** How many of the four wishes the guest has got to. */
  reached: number;
  current?: number;
  onPick(wish: number): void;
}

/** One guest's page in the register: what each wish earned, or why it missed and what that cost. */
export function Stay({ guest, stay, reached, current, onPick }: Props) {
  const judged = stay.requirements.slice(0, reached);
  const earned = judged.reduce((sum, { points }) => sum + points, 0);
  const whole = guest.points.reduce((sum, points) => sum + points, 0);
  return (
    <li class={styles.stay} aria-current={current !== undefined}>
      <header>
        <Portrait name={guest.name} />
        <h3>
          <bdi>{guest.name}</bdi>
          <small>{stay.cart ? `Cart ${stay.cart}, room ${stay.room}` : "Not checked in"}</small>
        </h3>
        <p>
          <b>{earned}</b> <small>of {whole}</small>
        </p>
      </header>
      <div class={styles.verdicts} data-part="verdicts">
        {judged.map(({ points }, wish) => (
          <button
            key={wish}
            type="button"
            class={points ? undefined : styles.missed}
            aria-pressed={wish === current}
            onClick={() => onPick(wish)}
          >
            <span class="unseen">
              {guest.name}, {WISHES[wish]}:
            </span>
            <WishPicture guest={guest} wish={wish} />
            {points ? `+${points}` : 0}
          </button>
        ))}
      </div>
      {stay.cart === null ? (
        <Reason>
          No cart with a bag and a room number of its own was left. <b>Cost {whole}.</b>
        </Reason>
      ) : (
        judged.map(
          ({ miss }, wish) =>
            miss && (
              <Reason key={wish}>
                {miss} <b>Cost {guest.points[wish]}.</b>
              </Reason>
            ),
        )
      )}
      {stay.blunders > 0 && reached === WISHES.length && (
        <Reason>
          Unmet requests add <b>{counted(stay.blunders, "blunder")}.</b>
        </Reason>
      )}
    </li>
  );
}

/** A line of explanation in the register. */
export const Reason = ({ children }: { children: ComponentChildren }) => (
  <p class={styles.reason} data-part="reason">
    {children}
  </p>
);

/** The register's last page: every blunder, in words. */
export function Blunders({ lines }: { lines: string[] }) {
  return (
    <li class={styles.stay}>
      <h3>Blunders</h3>
      {lines.map((line, n) => (
        <Reason key={n}>{line}</Reason>
      ))}
    </li>
  );
}
