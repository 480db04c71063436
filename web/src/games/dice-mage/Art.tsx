import icons from "virtual:card-icons";
import styles from "./Art.module.css";
import { type CardFace, COIN_NAMES } from "./types";

// `vite.config.ts` bundles the icons that this file names.
export const KEYWORDS: Record<string, { icon: string; meaning: string }> = {
  FLYING: { icon: "feathered-wing", meaning: "Only a flying or ranged unit can block it." },
  RANGED: { icon: "high-shot", meaning: "It can block a flying unit." },
  ARMOR: { icon: "shield", meaning: "Each hit on it is 1 smaller." },
  LIFELINK: { icon: "hearts", meaning: "You gain as much life as it deals damage." },
  HASTE: { icon: "sprint", meaning: "It can attack and tap in the turn that it arrives." },
  TRAMPLE: { icon: "boot-stomp", meaning: "Damage that its blockers do not need hits the player." },
  DEADLY: { icon: "poison-bottle", meaning: "Any unit that it damages dies." },
  LURE: { icon: "fishing-hook", meaning: "It must be blocked if it can be." },
};
/** The classes that have rules of their own. */
export const CLASS_ICONS: Record<string, string> = {
  Infantry: "crested-helmet",
  Archer: "pocket-bow",
  Knight: "chess-knight",
  Spell: "magic-swirl",
  Trap: "wolf-trap",
};
/** A spell's or a trap's class has said when it works already. */
export const TRIGGER_ICONS: Record<string, string> = {
  ACT: "clockwise-rotation",
  AURA: "sun",
  SUMMON: "entry-door",
  ATTACK: "broadsword",
  BLOCK: "shield-bash",
  FIGHT: "crossed-swords",
  DEATH: "tombstone",
  KILL: "chopped-skull",
  START: "sunrise",
  ROLL: "rolling-dices",
  END: "hourglass",
};
export const STEP_ICONS: Record<string, string> = {
  damage: "spiky-explosion",
  destroy: "death-skull",
  strip: "cancel",
  tap: "clockwise-rotation",
  untap: "anticlockwise-rotation",
  freeze: "snowflake-2",
  bounce: "return-arrow",
  steal: "grab",
  borrow: "grab",
  revive: "raise-zombie",
  token: "egg-clutch",
  draw: "card-draw",
  search: "magnifying-glass",
  discard: "card-discard",
  pluck: "eyeball",
  negate: "cancel",
  roll: "rolling-dices",
  gold: "two-coins",
  life: "health-normal",
  B: "death-skull",
  R: "flame",
  U: "frozen-orb",
  G: "oak-leaf",
  W: "sun",
  P: "crystal-ball",
  O: "anvil",
};
export const MARKS = {
  sick: "night-sleep",
  frozen: "snowflake-2",
  watches: "eyeball",
  player: "person",
  aimed: "crosshair",
  doomed: "death-skull",
  hand: "card-random",
  trap: "wolf-trap",
  grave: "tombstone",
  attack: "broadsword",
  block: "shield",
  dice: "rolling-dices",
  slots: "barracks-tent",
  locked: "padlock",
  gold: "two-coins",
};
const BY_KIND: Record<string, string> = {
  unit: "broadsword",
  spell: "magic-swirl",
  trap: "wolf-trap",
};

/** A card's own icon, or its kind's if the client has none by that name. */
export const iconOf = (card: CardFace): string =>
  Object.hasOwn(icons, card.icon) ? card.icon : (BY_KIND[card.kind] ?? "");

/** One of the bundled icons, as large as the text round it. */
export function Art({ icon }: { icon?: string }) {
  if (!icon) return null;
  return (
    <svg class={styles.art} data-part="art" viewBox="0 0 512 512" aria-hidden="true">
      {icons[icon]?.map((outline) => (
        <path key={outline} d={outline} />
      ))}
    </svg>
  );
}

/** Gold is round and mana is cut like a gem, with its letter, so none is told by colour alone. */
export function Coin({ kind, children }: { kind: string; children?: string | number }) {
  return (
    <span
      class={styles.coin}
      data-coin={kind}
      role="img"
      aria-label={`${children ?? 1} ${COIN_NAMES[kind] ?? "gold or mana"}`}
    >
      {children ?? kind}
    </span>
  );
}

/** A card's printed cost, as coins. */
export function Cost({ card: { cost, numeral, letters } }: { card: CardFace }) {
  if (!cost) return null;
  return (
    <span class={styles.cost} data-part="cost">
      {(numeral > 0 || !letters.length) && (
        <Coin kind={letters.length ? "any" : "gold"}>{numeral}</Coin>
      )}
      {letters.map((letter, index) => (
        <Coin key={index} kind={letter} />
      ))}
    </span>
  );
}
