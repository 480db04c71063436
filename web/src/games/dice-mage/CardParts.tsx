/** What a card has at every size. */
import clsx from "clsx";
import { titled } from "../../ui/words";
import { Art, iconOf } from "./Art";
import parts from "./CardParts.module.css";
import { lookOf } from "./cards";
import type { CardFace, Unit } from "./types";

export interface FaceProps {
  card: CardFace;
  unit?: Unit;
}

export const keywordName = (word: string): string => titled(word.toLowerCase());

export const Picture = ({ card }: { card: CardFace }) => (
  <span class={parts.picture} data-part="picture">
    <Art icon={iconOf(card)} />
  </span>
);

export function Stats({ card, unit }: FaceProps) {
  if (card.kind !== "unit") return null;
  const { atk, defence } = unit ?? card;
  const change = (now: number, printed: number) =>
    now === printed ? undefined : now > printed ? "up" : "down";
  return (
    <span class={parts.stats} data-part="stats">
      <b class={parts.atk} data-change={change(atk, card.atk)}>
        {atk}
      </b>
      <span class="unseen">/</span>
      <b class={parts.defence} data-change={change(defence, card.defence)}>
        {defence}
      </b>
    </span>
  );
}

/** A card's picture alone, as large as the text round it. */
export const Portrait = ({ card }: { card: CardFace }) => (
  <span class={clsx(parts.frame, parts.portrait)} data-part="portrait" {...lookOf(card)}>
    <Picture card={card} />
  </span>
);
