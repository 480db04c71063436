import type { FunctionComponent } from "preact";
import type { Settings } from "../api/seating";
import type { Board, Snapshot } from "../api/types";
import { PipDie } from "../ui/PipDie";
import { parts as diceAndTowers } from "./dice-and-towers/parts";
import { parts as diceMage } from "./dice-mage/parts";
import { parts as diceyTowers } from "./dicey-towers/parts";

export interface TableProps {
  id: string;
  table: Snapshot;
  board: Board;
  /** What the server has to say about drawing this game. */
  reference: unknown;
}

export interface BrowserProps {
  reference: unknown;
  /** Starts a game for trying one card, where that is on offer. */
  onTry?(card: string): void;
}

/** Another way into a game, with a button of its own on the box. */
export interface Starter {
  label: string;
  settings: Settings;
  /** Opens the set-up dialog rather than a table. */
  asksFirst?: boolean;
}

/** What the client has for a game. With none of it, a game still plays on the text board. */
export interface GameParts {
  Picture: FunctionComponent;
  starters?: Starter[];
  /** How a shared screen asks the waiting player in an ambush, with no curtain unless they look. */
  ambush?: { question: string; look: string; pass: { label: string; move: string } };
  loadBrowser?(): Promise<{ Browser: FunctionComponent<BrowserProps> }>;
  loadTable?(): Promise<{ Table: FunctionComponent<TableProps> }>;
}

const GAMES: Record<string, GameParts> = {
  "dice-and-towers": diceAndTowers,
  "dice-mage": diceMage,
  "dicey-towers": diceyTowers,
};

function PlainPicture() {
  return (
    <>
      <rect width="360" height="220" fill="#1f4a3a" />
      <PipDie x={145} y={110} size={60} value={5} turn={-12} />
      <PipDie x={220} y={115} size={60} value={2} turn={10} face="#e3b75c" />
    </>
  );
}

export const partsOf = (game: string): GameParts => GAMES[game] ?? { Picture: PlainPicture };

/** The lid of a game's box. */
export function Cover({ game }: { game: string }) {
  const { Picture } = partsOf(game);
  return (
    <svg class="cover" viewBox="0 0 360 220" aria-hidden="true">
      <Picture />
    </svg>
  );
}
