import clsx from "clsx";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { useReference } from "./context";
import styles from "./Guests.module.css";
import { PinnedUnit } from "./Pins";
import { Portrait } from "./Portrait";
import { type Guest, type Reference, WISHES } from "./types";
import { WishPicture } from "./WishPicture";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const ORDERS: Record<string, string> = {
  rising: "each higher than the one below",
  falling: "each lower than the one below",
  equal: "all the same number",
};

/** For each wish: its caption, the line under that, and the whole of it in words. */
export function wishWords(guest: Guest, { wishes }: Reference): [string, string, string][] {
  const where = (wish: string, unit: string, how: string): [string, string, string] => {
    const { phrase = wish, at = [] } = wishes[wish] ?? {};
    const units = `${unit} ${either.format(at.map(String))}`;
    return [wish, at.join(" · "), `A ${unit} ${phrase}: ${units}. ${how} Dots stay empty.`];
  };
  const [bags, sum] = [counted(guest.bags, "bag"), guest.drink.join(" to ")];
  return [
    [
      guest.bag_order,
      bags,
      `Exactly ${bags} from the bottom of a cart, ${ORDERS[guest.bag_order]}. The cart's tag is the guest's room number.`,
    ],
    where(
      guest.room_wish,
      "room",
      "The pattern turns with the room's door: with the door at the top, it is upside down.",
    ),
    where(guest.meal_wish, "table", "The room number goes in its centre."),
    [
      "drink",
      "full",
      `Any full glass that adds up to ${sum}, with the room number on its coaster.`,
    ],
  ];
}

function Enlarged({ guest, onClose }: { guest: Guest; onClose(): void }) {
  return (
    <Dialog title={guest.name} onClose={onClose}>
      <ul class={styles.guestInFull}>
        {wishWords(guest, useReference()).map(([, , words], wish) => (
          <li key={WISHES[wish]}>
            <WishPicture guest={guest} wish={wish} />
            <p>
              <b>
                {WISHES[wish]}, {counted(guest.points[wish] ?? 0, "point")}.
              </b>{" "}
              {words}
            </p>
          </li>
        ))}
      </ul>
      <p>
        {guest.name} adds {guest.target} to the target, and scores nothing without a cart that has a
        tag and a bag.
      </p>
    </Dialog>
  );
}

interface CardProps {
  guest: Guest;
  isFitting?: boolean;
  /** Without it, there is no card in sight to mark. */
  onFit?(): void;
}

/** A guest's card, which a tap enlarges and explains. */
export function GuestCard({ guest, isFitting = false, onFit }: CardProps) {
  const [isEnlarged, setIsEnlarged] = useState(false);
  return (
    <article
      class={clsx(styles.guest, "paper")}
      data-part="guest"
      data-fitting={isFitting || undefined}
      aria-label={guest.name}
    >
      <header>
        <Portrait name={guest.name} />
        <h3>
          <bdi>{guest.name}</bdi>
          <small>
            {guest.place > 0 && `Guest ${guest.place} · `}target {guest.target}
          </small>
        </h3>
        {onFit && (
          <button
            type="button"
            aria-pressed={isFitting}
            aria-label={`Where ${guest.name} fits`}
            title="Mark where these wishes would fit"
            onClick={onFit}
          >
            <span>Where?</span>
          </button>
        )}
      </header>
      <button type="button" class={styles.wishes} onClick={() => setIsEnlarged(true)}>
        <span class="unseen">Explain {guest.name}:</span>
        {wishWords(guest, useReference()).map(([caption, detail], wish) => (
          <span key={WISHES[wish]} class={styles.wish} data-cue={`${guest.name} ${WISHES[wish]}`}>
            <WishPicture guest={guest} wish={wish} />
            <PinnedUnit guest={guest.name} wish={wish} />
            <b>{caption}</b>
            <small>{detail}</small>
            <i>{guest.points[wish]} pts</i>
          </span>
        ))}
      </button>
      {isEnlarged && <Enlarged guest={guest} onClose={() => setIsEnlarged(false)} />}
    </article>
  );
}

interface Props {
  guests: Guest[];
  /** How many places there are, where some guests lie face down. */
  places?: number;
  fitting?: Guest;
  onFit?(name?: string): void;
}

/** The guests that a seat can see, and the backs of any that lie face down. */
export function Guests({ guests, places, fitting, onFit }: Props) {
  const row = places
    ? Array.from({ length: places }, (_, n) => guests.find(({ place }) => place === n + 1))
    : guests;
  return (
    <section class={styles.guests} data-part="guests" data-scrolls data-needed aria-label="Guests">
      {row.map((guest, n) =>
        guest ? (
          <GuestCard
            key={guest.name}
            guest={guest}
            isFitting={guest.name === fitting?.name}
            onFit={onFit && (() => onFit(guest.name === fitting?.name ? undefined : guest.name))}
          />
        ) : (
          <p key={n} class={styles.guestBack} data-part="guest-back">
            Guest {n + 1}
            <small>face down</small>
          </p>
        ),
      )}
    </section>
  );
}
