import clsx from "clsx";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "../../table/context";
import { Dialog } from "../../ui/Dialog";
import { Refusal } from "../../ui/Refusal";
import { Art, Coin } from "./Art";
import { FaceDie } from "./Dice";
import { useDuel } from "./duel";
import { has } from "./moves";
import { purchasesWith } from "./purchases";
import styles from "./Sheet.module.css";
import { CLASSES, COIN_NAMES, MANA_FACES, type School, STATS } from "./types";

/** How many decks fit in a row. A pack's further schools make a second. */
const ABREAST = 4;

function FacePicker({ school, onClose }: { school: School; onClose(): void }) {
  const { view, me, legal, hinted, play } = useDuel();
  const faces = view.players[me]?.faces ?? [];
  return (
    <Dialog title={`Open ${school.name}`} onClose={onClose}>
      <p>
        Pick a face. On all your dice it will pay {COIN_NAMES[school.colour]} for good, and no gold.
      </p>
      <div class={styles.facePicker}>
        {MANA_FACES.map((face) => {
          const move = legal.find(has({ move: `open ${school.deck} ${face}` }));
          return (
            <button
              key={face}
              type="button"
              data-cue={move?.move}
              data-hinted={(move && hinted[0] === move.move) || undefined}
              disabled={!move}
              onClick={() => {
                if (move) play(move);
                onClose();
              }}
            >
              <FaceDie face={face} pays={faces[face - 1] ?? ""} />
              <small>{COIN_NAMES[faces[face - 1] ?? ""] ?? "nothing"} now</small>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** The character sheet: a board of purchases, with prices and ticks. The decks lie on it. */
export function Sheet() {
  const { view, schools, me, legal, hinted, play } = useDuel();
  const purchases = purchasesWith(schools);
  const { named } = useTable();
  const [refused, setRefused] = useState<{ text: string; beside: Element; at: number }>();
  const [opening, setOpening] = useState<School>();
  const { unlocked = [], upgrades = [], faces = [] } = view.players[me] ?? {};

  function purchase(move: string, { isOwned = false, deck = "", onBuy = play } = {}) {
    const { label, icon, about: what } = purchases[move] ?? {};
    const about = deck ? `${what}. The deck has ${view.decks[deck]} cards` : what;
    const offered = legal.find(has({ move }));
    const why = view.offers.find((offer) => offer.move === move)?.why_not ?? view.barred[move];
    const otherwise = "You can buy after your roll, outside combat.";
    const price = view.prices[move];
    const text = `${about}. ${isOwned ? "You have it." : named(why ?? otherwise)}`;
    return (
      <button
        type="button"
        class={isOwned ? styles.owned : undefined}
        data-lit={(offered && !isOwned) || undefined}
        data-hinted={purchases[hinted[0] ?? ""]?.about === what || undefined}
        data-cue={move}
        data-place={deck ? `deck ${deck}` : undefined}
        title={about}
        onClick={({ currentTarget, timeStamp }) =>
          offered ? onBuy(offered) : setRefused({ text, beside: currentTarget, at: timeStamp })
        }
      >
        <span class={styles.label}>{label}</span>
        <span class="unseen">: {isOwned ? `${about}, bought` : about}</span>
        <span class={styles.price}>
          <Art icon={icon} />
          {unlocked.includes(deck) && deck !== "traps" && "Draw"}
          {isOwned ? (
            <span class={styles.tick} />
          ) : (
            price !== undefined && <Coin kind="gold">{price}</Coin>
          )}
        </span>
      </button>
    );
  }

  function school(it: School) {
    const { deck } = it;
    if (unlocked.includes(deck)) return purchase(`draw ${deck}`, { deck });
    const open = MANA_FACES.map((face) => `open ${deck} ${face}`).find((move) =>
      view.offers.some((offer) => offer.move === move),
    );
    return purchase(open ?? `open ${deck} 2`, { deck, onBuy: () => setOpening(it) });
  }

  const traps = unlocked.includes("traps") ? "buy trap" : "unlock traps";
  const decks = [...schools.map(school), purchase(traps, { deck: "traps" })];
  return (
    <section
      class={clsx(styles.sheet, "paper")}
      data-part="sheet"
      aria-label="Character sheet"
      onClickCapture={() => setRefused(undefined)}
    >
      <h3>Army</h3>
      {CLASSES.map((name) => (
        <div key={name} class={styles.army}>
          {purchase(`unlock ${name}`, { isOwned: unlocked.includes(name) })}
          {STATS.map((stat) =>
            purchase(`upgrade ${name} ${stat}`, { isOwned: upgrades.includes(`${name} ${stat}`) }),
          )}
        </div>
      ))}
      <h3>Income and room</h3>
      <div>
        {[3, 2].map((face) =>
          purchase(`buy face ${face}`, { isOwned: faces[face - 1] === "gold" }),
        )}
        {purchase("buy die")}
        {purchase("buy capacity")}
      </div>
      <h3>Magic and traps</h3>
      <div>{decks.slice(0, ABREAST)}</div>
      {decks.length > ABREAST && <div>{decks.slice(ABREAST)}</div>}
      {/* Outside the table, which would clip it. */}
      {refused &&
        createPortal(
          <Refusal key={refused.at} text={refused.text} beside={refused.beside} />,
          document.body,
        )}
      {opening && <FacePicker school={opening} onClose={() => setOpening(undefined)} />}
    </section>
  );
}
