import { Art, Coin, MARKS } from "./Art";
import { BigCard } from "./BigCard";
import { deckName } from "./cards";
import { TumblingDice } from "./Dice";
import { useDuel } from "./duel";
import { deckPlaces, holderPlaces } from "./places";
import { purchasesWith } from "./purchases";
import styles from "./Stage.module.css";
import { type Picture, springsTrap } from "./script";
import { travelling } from "./travel";
import type { DuelEvent } from "./types";

/** The card that an event holds up to be read. An ability has its unit in sight already. */
export function shownCard(event: DuelEvent | undefined, { effects }: Picture): string | undefined {
  const isPlayed = event?.type === "played" && !effects.at(-1)?.source;
  return isPlayed || event?.type === "discarded" || event?.type === "countered"
    ? event.cards?.[0]
    : undefined;
}

function Shown({ event }: { event: DuelEvent }) {
  const { view, cards, schools, me } = useDuel();
  const { type, seat = 0, move = "", dice } = event;
  const [card, purchase] = [cards[shownCard(event, view) ?? ""], purchasesWith(schools)[move]];
  if (dice)
    return (
      <TumblingDice dice={dice} faces={(type === "rolled" && view.players[seat]?.faces) || []} />
    );
  if (purchase) {
    const travel = {
      place: `bought ${move}`,
      from: [`purse ${seat} gold`],
      to: [`counts ${seat}`],
    };
    return (
      <p class={styles.purchase} {...travelling(travel)}>
        <Art icon={purchase.icon} /> {purchase.news} <Coin kind="gold">{event.amount}</Coin>
      </p>
    );
  }
  if (type === "drew") {
    const from = [`deck ${event.deck}`, "tab Sheet"];
    return (
      <p
        class={styles.purchase}
        {...travelling({ place: "drawn", from, to: [`hand size ${seat}`] })}
      >
        <Art icon={MARKS.hand} /> {event.amount} from {deckName(event.deck ?? "")}
      </p>
    );
  }
  if (!card) return null;
  const isTrap = springsTrap(event, view);
  const from = [`effect ${card.name}`, ...holderPlaces(card, seat, me)];
  const stamp = { discarded: "Discarded", countered: "Countered" }[type as string];
  return (
    <div
      class={styles.shown}
      data-part="shown"
      data-trap={isTrap || undefined}
      {...travelling({ place: `shown ${card.name}`, from, to: deckPlaces(card, seat) })}
    >
      <div class={styles.sides}>
        <BigCard card={card} />
        {isTrap && (
          <span class={styles.back}>
            <Art icon={MARKS.trap} />
          </span>
        )}
      </div>
      {(isTrap || stamp) && <b class={styles.stamp}>{stamp ?? "A trap!"}</b>}
    </div>
  );
}

/** What is held up over the field while it happens: a roll, a purchase, a draw, a card or a trap. */
export function Stage() {
  const { view, me, event, legal } = useDuel();
  return (
    <div
      class={styles.stage}
      data-part="stage"
      aria-hidden="true"
      style={{ "--throw": event?.seat === me ? 1 : -1 }}
    >
      {event && <Shown key={event} event={event} />}
      {view.question?.kind === "roll" && legal.length > 0 && <p class={styles.turn}>Your turn</p>}
    </div>
  );
}
