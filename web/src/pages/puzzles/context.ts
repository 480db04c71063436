import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo, PuzzleInfo } from "../../transport/types";

/** The puzzle that is open, and where a player can go from it. */
export interface PuzzleTools {
  game: GameInfo;
  puzzle: PuzzleInfo;
  title: string;
  retry(): void;
  showSolution(): void;
  /** Goes to the next puzzle that is unsolved, or to the list if there is none. */
  goOn(): void;
  hasNext: boolean;
}

export const PuzzleContext = createContext<PuzzleTools | undefined>(undefined);

export function usePuzzle(): PuzzleTools {
  const tools = useContext(PuzzleContext);
  if (!tools) throw new Error("This is drawn only on a puzzle's page.");
  return tools;
}
