/**
 * The player's results in `localStorage`. Each has a key of its own, so that two tabs never write
 * over each other's, and the key holds the format's version.
 */
import { namesUnder, read, write, writeAll } from "../storage";
import {
  canonicalJson,
  type GameResult,
  type Results,
  type SoloBest,
  type SolvedPuzzle,
} from "./result";

const GAMES = "results:1:game:";
const PUZZLES = "results:1:puzzle:";
const BESTS = "best:";

type Dated = GameResult | SolvedPuzzle;

const gameKey = ({ id }: GameResult) => GAMES + id;
const puzzleKey = ({ game, id }: SolvedPuzzle) => `${PUZZLES}${game}:${id}`;
const bestKey = ({ game, options }: SoloBest) => BESTS + JSON.stringify([game, options]);

/** Oldest first, and with no ties between different entries, so every device has the same order. */
function byAge(a: Dated, b: Dated): number {
  if (a.at !== b.at) return a.at - b.at;
  const [first, second] = [canonicalJson(a), canonicalJson(b)];
  return Number(first > second) - Number(first < second);
}

const allUnder = <T extends Dated>(prefix: string): T[] =>
  namesUnder(prefix)
    .flatMap((name) => read<T>(prefix + name) ?? [])
    .sort(byAge);

export const storedGameIds = (): string[] => namesUnder(GAMES);

/** Every finished game, oldest first. */
export const storedGames = (): GameResult[] => allUnder(GAMES);

/** Every solved puzzle, oldest first. */
export const storedPuzzles = (): SolvedPuzzle[] => allUnder(PUZZLES);

/** The best solo score under each spelling of the rules that has been stored. */
export const storedBests = (): SoloBest[] =>
  namesUnder(BESTS)
    .filter((name) => name.startsWith("["))
    .sort()
    .map((name) => {
      const [game, options] = JSON.parse(name);
      return { game, options, score: read<number>(BESTS + name) ?? 0 };
    });

/** A lower score than the stored one changes nothing. */
export function addBest(best: SoloBest): void {
  if (best.score > (read<number>(bestKey(best)) ?? 0)) write(bestKey(best), best.score);
}

export const storedResults = (): Results => ({
  games: storedGames(),
  puzzles: storedPuzzles(),
  bests: storedBests(),
});

export const addGame = (result: GameResult): void => write(gameKey(result), result);

/** Notes that a puzzle has been solved. Solving it again changes nothing. */
export function markSolved(game: string, id: string): void {
  const solved = { game, id, at: Date.now() };
  if (!read(puzzleKey(solved))) write(puzzleKey(solved), solved);
}

/**
 * Adds another device's results to this one's, all or nothing, and returns how many were new.
 *
 * Of two entries for one game or puzzle the older stays, and of two bests the higher. So merging
 * twice changes nothing, and the order of merging does not matter.
 */
export function mergeResults({ games, puzzles, bests }: Results) {
  const changes = new Map<string, unknown>();
  const held = <T>(key: string) => (changes.get(key) as T | undefined) ?? read<T>(key);

  function keepOlder<T extends Dated>(entries: T[], keyOf: (entry: T) => string): number {
    let added = 0;
    for (const entry of entries) {
      const known = held<T>(keyOf(entry));
      if (!known) added++;
      if (!known || byAge(entry, known) < 0) changes.set(keyOf(entry), entry);
    }
    return added;
  }

  const added = { games: keepOlder(games, gameKey), puzzles: keepOlder(puzzles, puzzleKey) };
  const beforeBests = changes.size;
  for (const best of bests)
    if (best.score > (held<number>(bestKey(best)) ?? 0)) changes.set(bestKey(best), best.score);
  if (!writeAll(changes))
    throw new Error("This browser's storage is full or switched off, so nothing was merged.");
  return { ...added, bests: changes.size - beforeBests };
}
