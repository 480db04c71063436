import type { ComponentChildren } from "preact";
import { AreaCard, type Marks } from "./AreaCard";
import { useReference } from "./context";
import type { Area } from "./types";

interface Props extends Marks {
  cards: Area[];
  limits: number[];
  /** A phone has room for one card, and shows this one. */
  front?: string;
  onFront(area: string): void;
  /** The card that is on its way to the left. */
  leaving?: string;
  /** Something to lay on a card. */
  cover?(area: string): ComponentChildren;
}

export function Areas({ cards, front, onFront, leaving, cover, ...card }: Props) {
  const titles = useReference().areas;
  const shown = cards.find(({ area }) => area === front) ?? cards[0];
  return (
    <section class="areas" aria-label="Areas" style={{ "--cards": cards.length }}>
      {cards.length > 1 && (
        <nav class="area-tabs" aria-label="Show an area">
          {cards.map(({ area }) => (
            <button
              key={area}
              type="button"
              aria-pressed={area === shown?.area}
              onClick={() => onFront(area)}
            >
              {cards.length > 3
                ? titles[area]?.replace(/^Guest |^Storage | Room$/, "")
                : titles[area]}
            </button>
          ))}
        </nav>
      )}
      {cards.map((held) => (
        <div
          key={held.area}
          class={`held ${held === shown ? "front" : ""} ${held.area === leaving ? "leaving" : ""}`}
        >
          <AreaCard card={held} {...card}>
            {cover?.(held.area)}
          </AreaCard>
        </div>
      ))}
    </section>
  );
}
