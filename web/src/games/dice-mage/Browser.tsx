import { useState } from "preact/hooks";
import type { BrowserProps, Editable } from "../../table/parts";
import { pictureDrop } from "../../ui/pictureDrop";
import { Art, KEYWORDS } from "./Art";
import { BigCard } from "./BigCard";
import styles from "./Browser.module.css";
import { deckName, facesOf, mentions } from "./cards";
import type { CardFace, Reference } from "./types";

/** What each filter goes by. A card may have several classes or keywords. */
const FILTERS: Record<string, (card: CardFace) => string[]> = {
  Deck: (card) => [deckName(card.deck)],
  Class: (card) => card.classes,
  Keyword: (card) => card.keywords,
};

export const editable: Editable = {
  sheet: "cards",
  noun: "card",
  newRow: {
    name: "New card",
    deck: "Mercenaries",
    copies: "2",
    classes: "Infantry",
    cost: "3",
    atk: "2",
    def: "2",
  },
  canTry: true,
  namesIn: (reference) => (reference as Reference).cards.map(({ name }) => name),
  Face: ({ reference, name }) => (
    <BigCard card={facesOf(reference as Reference)[name] as CardFace} />
  ),
  Icon: Art,
};

/** Every card of a pack, with a search and filters. */
export function Browser({ reference, onTry, onEdit, onPicture }: BrowserProps) {
  const faces = facesOf(reference as Reference);
  const cards = (reference as Reference).cards.map((it) => ({
    ...it,
    card: faces[it.name] as CardFace,
  }));
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const filters = Object.entries(FILTERS);
  const found = cards.filter(
    ({ card }) =>
      mentions(card, search) &&
      filters.every(([name, of]) => !chosen[name] || of(card).includes(chosen[name])),
  );
  found.sort((a, b) => Number(b.is_changed) - Number(a.is_changed));
  return (
    <div class={styles.cardBrowser} data-part="card-browser">
      <div class={styles.filters}>
        <label class="field">
          <span>Search</span>
          <input
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        {filters.map(([name, of]) => (
          <label key={name} class="field">
            <span>{name}</span>
            <select
              onChange={(event) => setChosen({ ...chosen, [name]: event.currentTarget.value })}
            >
              <option value="">Any</option>
              {[...new Set(Object.values(faces).flatMap(of))].sort().map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <small role="status">
        {found.length} of {cards.length} cards. {KEYWORDS[chosen.Keyword ?? ""]?.meaning}
      </small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul aria-label="Cards" data-scrolls tabIndex={0}>
        {found.map(({ name, copies, card, is_changed }) => (
          <li key={name} {...(onPicture && pictureDrop((file) => onPicture(name, file)))}>
            <BigCard card={card} />
            <small>
              {is_changed && <b class={styles.changed}>Edited</b>}
              {card.deck === "tokens" ? "A token" : `${copies} in ${deckName(card.deck)}`}
            </small>
            {onTry && (
              <div class={styles.actions}>
                <button type="button" aria-label={`Edit ${name}`} onClick={() => onEdit?.(name)}>
                  Edit
                </button>
                <button
                  type="button"
                  aria-label={`Try this card: ${name}`}
                  disabled={!copies && card.deck !== "tokens"}
                  onClick={() => onTry(name)}
                >
                  Try
                </button>
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
