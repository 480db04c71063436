import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import type { TableLink } from "../table/useTable";

interface BoardTools {
  id: string;
  token?: string;
  game: GameInfo;
  table: Snapshot;
  link: TableLink;
  /** Whether several players take turns at this one screen. */
  isShared: boolean;
  /** Puts the players' names into the engine's text. */
  named(text: string): string;
}

export const BoardContext = createContext<BoardTools | undefined>(undefined);

export function useBoard(): BoardTools {
  const tools = useContext(BoardContext);
  if (!tools) throw new Error("A board is drawn only inside a table.");
  return tools;
}
