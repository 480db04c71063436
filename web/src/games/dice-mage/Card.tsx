import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { longPress } from "../../ui/longPress";
import styles from "./Card.module.css";
import type { FaceProps } from "./CardParts";
import parts from "./CardParts.module.css";
import { lookOf } from "./cards";
import { Face } from "./Face";
import { type Travel, travelling } from "./travel";
import type { Unit } from "./types";

/** What is true of a unit just now, in words. */
export function statesOf(unit: Unit): string[] {
  const states = {
    attacking: unit.attacking,
    blocking: unit.blocking,
    tapped: unit.tapped && !unit.attacking,
    "frozen for its next turn": unit.frozen,
    "just arrived": unit.sick,
    borrowed: unit.borrowed,
    [`${unit.damage} damage`]: unit.damage,
  };
  return Object.keys(states).filter((state) => states[state]);
}

interface Props extends FaceProps {
  /** Whether a tap on it does something now. */
  isLit?: boolean;
  isPicked?: boolean;
  isHinted?: boolean;
  /** What is happening to it in the event that is playing. */
  happening?: string;
  /** Its name in a lesson. */
  cue?: string;
  travel?: Travel;
  /** A line under its words. */
  foot?: ComponentChildren;
  onPress(): void;
  onInspect(): void;
  /** Drawn over it. */
  children?: ComponentChildren;
}

/** A card at the size that it has on the table. */
export function Card(props: Props) {
  const { card, unit, isLit, isPicked, isHinted, onPress, onInspect, children } = props;
  const pose = unit?.attacking ? "attacking" : unit?.tapped ? "tapped" : undefined;
  return (
    <button
      type="button"
      class={clsx(parts.frame, styles.small)}
      data-part="card"
      data-pose={pose}
      data-frozen={unit?.frozen}
      data-lit={isLit || undefined}
      data-picked={isPicked || undefined}
      data-hinted={isHinted || undefined}
      data-event={props.happening}
      data-cue={props.cue}
      data-unit={unit?.id}
      title={[card.name, card.text].filter(Boolean).join("\n")}
      onClick={onPress}
      {...lookOf(card)}
      {...travelling(props.travel)}
      {...longPress(onInspect)}
    >
      <Face card={card} unit={unit}>
        {props.foot}
      </Face>
      {!!unit?.damage && (
        <span class={styles.wound} aria-hidden="true">
          -{unit.damage}
        </span>
      )}
      {unit && <span class="unseen">{statesOf(unit).join(", ")}</span>}
      {children}
    </button>
  );
}
