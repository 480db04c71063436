import { Icon } from "../../ui/Icon";
import { usePreference } from "../../ui/preferences";
import { Toggle } from "../../ui/Toggle";
import styles from "./AimPad.module.css";
import { STEP_DEGREES } from "./aiming";
import { TopView, type TopViewProps } from "./TopView";
import type { View } from "./types";
import { type OwnHand, useSway } from "./useHand";

const STATES = { swinging: "Hold still", steady: "Steady", tiring: "Tiring" };

interface Props extends Omit<TopViewProps, "showAid" | "grip" | "tremor" | "onPoint"> {
  view: View;
  /** Given only to the player who is aiming. */
  hand?: OwnHand;
  /** Whether it shows a piece that has fallen, where it was let go. */
  isMiss: boolean;
}

/** The view from above, with the state of the hand and the player's tools. */
export function AimPad({ view, hand, isMiss, ...seen }: Props) {
  const [sways, setSways] = useSway();
  const [showAid, setShowAid] = usePreference("aid", true);
  const { aiming, condition } = seen;
  const steadiness = view.players[view.active]?.steadiness;
  const hasOwnHand = steadiness === "own";
  const givesItUp = hasOwnHand && hand !== undefined && !sways;
  let state = `${steadiness} tremor`;
  if (hasOwnHand)
    state = givesItUp ? "Normal tremor" : condition ? STATES[condition.state] : "Own hand";
  if (isMiss) state = "Your drop";

  const turn = (degrees: number) => (event: Event) =>
    hand?.change(event, (now) => hand.holding.turnBy(degrees, now));
  const point = (x: number, y: number, event: Event) =>
    hand?.change(event, (now) => hand.holding.moveTo({ ...hand.holding.grip, x, y }, now));
  return (
    <div class={styles.aimPad}>
      <div class={styles.dial} data-state={condition?.state} data-repeats>
        <TopView
          {...seen}
          grip={hand?.holding.grip}
          tremor={(givesItUp && aiming.normal_tremor) || aiming.tremor}
          showAid={showAid || isMiss}
          onPoint={point}
        />
        <span data-part="hand-state">{state}</span>
      </div>
      {hand && (
        <div class={styles.aimTools}>
          <button
            type="button"
            aria-label="Turn left"
            data-repeats
            onClick={turn(STEP_DEGREES * 2)}
          >
            <Icon name="left" />
          </button>
          <button
            type="button"
            aria-label="Turn right"
            data-repeats
            onClick={turn(-STEP_DEGREES * 2)}
          >
            <Icon name="right" />
          </button>
          {hasOwnHand && (
            <Toggle isOn={sways} onChange={setSways}>
              Sway
            </Toggle>
          )}
          <Toggle isOn={showAid} onChange={setShowAid}>
            Balance
          </Toggle>
        </div>
      )}
      {hand && <small>Space picks up and lets go. Arrow keys steer, and Q and E turn.</small>}
    </div>
  );
}
