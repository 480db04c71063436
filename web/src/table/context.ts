import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Moment } from "../session/moments";
import type { Text } from "../session/text";
import type { SessionView, Sharing } from "../session/types";
import type { GameInfo, Snapshot } from "../transport/types";
import type { GameParts } from "./parts";

export interface TableTools {
  id: string;
  token?: string;
  game: GameInfo;
  table: Snapshot;
  session: SessionView;
  /** Whether several players take turns at this one screen. */
  isShared: boolean;
  sharing?: Sharing;
  /** Set while an earlier moment is shown in place of the game. */
  replay?: { onSettled(moves: number): void };
  /** What a puzzle's page shows in place of the frame's own ending, or of a replay's prompt. */
  puzzle?: { verdict?: ComponentChildren; caption?: string; buttons: ComponentChildren };
  /** A place in the top bar for a button that belongs to the table, filled through a portal. */
  barSlot: HTMLElement | null;
  showMoment(moment: Moment): void;
  /** What the client has for any game, by its name. */
  partsOf(game: string): GameParts;
  /** Puts the players' names into a text that the server has marked. */
  named(text: Text): string;
}

export const TableContext = createContext<TableTools | undefined>(undefined);

export function useTable(): TableTools {
  const tools = useContext(TableContext);
  if (!tools) throw new Error("A board is drawn only inside a table.");
  return tools;
}
