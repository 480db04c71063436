import { Refused, untilAnswered } from "../../transport/errors";
import { api } from "../../transport/requests";
import type { GameInfo, PuzzleList } from "../../transport/types";
import { useLoaded } from "../../ui/hooks";

/** A game and its puzzles once they have come, or why there are none. */
export const usePuzzles = (name: string) =>
  useLoaded(async (): Promise<{ game: GameInfo; list: PuzzleList }> => {
    const [games, list] = await untilAnswered(() => Promise.all([api.games(), api.puzzles(name)]));
    const game = games.find((it) => it.name === name);
    if (!game?.puzzles) throw new Refused(422, "This hall cannot play that game's puzzles.");
    return { game, list };
  });
