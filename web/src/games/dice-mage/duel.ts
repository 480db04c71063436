import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Picture } from "./script";
import type { CardFace, DuelEvent, Move, School } from "./types";
import type { Attack } from "./useAttack";

/** A card that has been picked up for a closer look. */
export interface Inspected {
  name: string;
  unit?: number;
  /** The verbs that could be played on it from where it lies. */
  verbs: string[];
}

/** What every part of the table needs. */
export interface Duel {
  /** The table at the moment that is being watched. */
  view: Picture;
  /** Every card of the pack, by name. */
  cards: Record<string, CardFace>;
  schools: School[];
  /** The seat at the near side. A spectator sits behind the first player. */
  me: number;
  /** Empty while events are still being played out, as is `refused`. */
  legal: Move[];
  refused: Move[];
  /** The event that is playing, and the same once its blow has landed. */
  event?: DuelEvent;
  landed?: DuelEvent;
  /** The events that have been watched in this turn. */
  thisTurn: DuelEvent[];
  /** A card's move that asks for no more choices, and waits to be confirmed. */
  held?: Move;
  hold(move?: Move): void;
  attack: Attack;
  /** The hint's moves that have yet to be made. */
  hinted: string[];
  /** Makes a move, after the unlock that it needs if it names one. */
  play(move: Move): void;
  inspect(card: Inspected): void;
}

export const DuelContext = createContext<Duel | undefined>(undefined);

/** The duel that the component is drawn in. */
export function useDuel(): Duel {
  const duel = useContext(DuelContext);
  if (!duel) throw new Error("This is drawn only inside a duel.");
  return duel;
}
