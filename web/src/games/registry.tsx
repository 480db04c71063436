import type { FunctionComponent } from "preact";
import type { Settings } from "../api/seating";
import type { Board, Snapshot } from "../api/types";
import { PipDie } from "../ui/PipDie";
import { Cover as DiceAndTowers } from "./dice-and-towers/Cover";
import { starters } from "./dice-and-towers/starters";
import { Cover as DiceMage } from "./dice-mage/Cover";
import { Cover as DiceyTowers } from "./dicey-towers/Cover";

export interface TableProps {
  id: string;
  table: Snapshot;
  board: Board;
  /** What the server has to say about drawing this game. */
  reference: unknown;
}

/** Another way into a game, with a button of its own on the box. */
export interface Starter {
  label: string;
  settings: Settings;
  /** Opens the set-up dialog rather than a table. */
  asksFirst?: boolean;
}

/** What the client has for a game. With none of it, a game still plays on the text board. */
interface GameParts {
  Picture: FunctionComponent;
  starters?: Starter[];
  loadBrowser?(): Promise<{ Browser: FunctionComponent<{ reference: unknown }> }>;
  loadTable?(): Promise<{ Table: FunctionComponent<TableProps> }>;
}

const GAMES: Record<string, GameParts> = {
  "dice-and-towers": {
    Picture: DiceAndTowers,
    starters,
    loadTable: () => import("./dice-and-towers/Table"),
  },
  "dice-mage": {
    Picture: DiceMage,
    loadTable: () => import("./dice-mage/Table"),
    loadBrowser: () => import("./dice-mage/Browser"),
  },
  "dicey-towers": { Picture: DiceyTowers },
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
