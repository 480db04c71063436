import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import type { Moment } from "../replay/moments";
import type { Sharing } from "../table/useEyes";
import type { TableLink } from "../table/useTable";

export interface BoardTools {
  id: string;
  token?: string;
  game: GameInfo;
  table: Snapshot;
  link: TableLink;
  /** Whether several players take turns at this one screen. */
  isShared: boolean;
  sharing?: Sharing;
  /** Set while an earlier moment is shown in place of the game. */
  replay?: { onSettled(moves: number): void };
  showMoment(moment: Moment): void;
  /** Puts the players' names into the engine's text. */
  named(text: string): string;
}

export const BoardContext = createContext<BoardTools | undefined>(undefined);

export function useBoard(): BoardTools {
  const tools = useContext(BoardContext);
  if (!tools) throw new Error("A board is drawn only inside a table.");
  return tools;
}
