import clsx from "clsx";
import { Cost } from "./Art";
import styles from "./BigCard.module.css";
import { type FaceProps, Picture, Stats } from "./CardParts";
import parts from "./CardParts.module.css";
import { lookOf } from "./cards";

/** A card in full, with its text. */
export function BigCard({ card, unit }: FaceProps) {
  return (
    <div class={clsx(parts.frame, styles.big)} data-part="big" {...lookOf(card)}>
      <span class={parts.name} data-part="name">
        {card.name}
      </span>
      <Picture card={card} />
      <span class={parts.corner} data-part="corner">
        <Cost card={card} />
      </span>
      <Stats card={card} unit={unit} />
      <span class={parts.words} data-part="words">
        <i>{card.classes.join(" ")}</i> <b>{(unit ?? card).keywords.join(", ")}</b>
        <span>{card.text}</span>
        {card.flavour && <em>{card.flavour}</em>}
      </span>
    </div>
  );
}
