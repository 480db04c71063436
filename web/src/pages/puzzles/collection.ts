/** A game's puzzles as the pages present them: their addresses, their names and their order. */
import type { PuzzleInfo, PuzzleList } from "../../transport/types";

export const listPath = (game: string): string => `puzzles/${game}`;
export const puzzlePath = (game: string, id: string): string => `puzzle/${game}:${id}`;

/** The game and the puzzle in the last part of a puzzle's address. */
export function named(part: string): { game: string; id: string } {
  const [game = "", id = ""] = part.split(/:|%3A/i);
  return { game, id };
}

export const ofGrade = ({ puzzles }: PuzzleList, grade: number): PuzzleInfo[] =>
  puzzles.filter((puzzle) => puzzle.grade === grade);

/** Such as "Medium 12". Unlike the id, it may change when puzzles are added. */
export const titleOf = (list: PuzzleList, puzzle: PuzzleInfo): string =>
  `${list.grades[puzzle.grade - 1]?.name} ${ofGrade(list, puzzle.grade).indexOf(puzzle) + 1}`;

/** The first that is unsolved after this one, going round to the start. It is never this one. */
export function nextUnsolved(
  { puzzles }: PuzzleList,
  solved: Set<string>,
  after?: PuzzleInfo,
): PuzzleInfo | undefined {
  const at = after ? puzzles.indexOf(after) : -1;
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return others.find(({ id }) => !solved.has(id));
}
