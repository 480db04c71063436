import { expect, test, vi } from "vitest";
import { fakeStorage } from "../testing/fakeHall";
import { bot, game, you } from "../testing/results";
import {
  dailyResult,
  levelsBeaten,
  longestStreak,
  playedGames,
  solvedPuzzles,
  streak,
} from "./progress";
import { addGame, markSolved, mergeResults, storedResults } from "./store";

const best = (score) => ({ game: "towers", options: { mode: "odds" }, score });
const puzzle = (id, at) => ({ game: "duel", id, at });
const DEVICES = [
  { games: [game("a", 1), game("b", 9)], puzzles: [puzzle("p", 5)], bests: [best(90)] },
  { games: [game("b", 2), game("c", 3)], puzzles: [puzzle("p", 4)], bests: [best(120)] },
  { games: [game("c", 3, { isPractice: true })], puzzles: [puzzle("q", 6)], bests: [best(100)] },
];

test.each(["012", "021", "102", "120", "201", "210", "0120012"])(
  "merging in the order %s gives the same results",
  (order) => {
    for (const device of order) mergeResults(DEVICES[device]);
    expect(storedResults()).toEqual({
      games: [game("a", 1), game("b", 2), game("c", 3)],
      puzzles: [puzzle("p", 4), puzzle("q", 6)],
      bests: [best(120)],
    });
  },
);

test("a merge counts only what is new", () => {
  mergeResults(DEVICES[0]);
  expect(mergeResults(DEVICES[1])).toEqual({ games: 1, puzzles: 0, bests: 1 });
  expect(mergeResults(DEVICES[1])).toEqual({ games: 0, puzzles: 0, bests: 0 });
});

test("a merge that does not fit changes nothing", () => {
  mergeResults(DEVICES[0]);
  const before = { ...localStorage };
  const full = Object.getPrototypeOf(localStorage);
  const { setItem } = full;
  full.setItem = (key, value) => {
    if (key.includes("best")) throw new Error("full");
    setItem.call(localStorage, key, value);
  };
  expect(() => mergeResults(DEVICES[1])).toThrow("full or switched off, so nothing was merged");
  expect({ ...localStorage }).toEqual(before);
});

test("two tabs keep each other's entries, even if neither has seen the other's", () => {
  const [first, second] = [fakeStorage(), fakeStorage()];
  for (const [id, tab] of Object.entries({ first, second })) {
    vi.stubGlobal("localStorage", tab);
    addGame(game(id, 1));
    markSolved("duel", id);
  }
  vi.stubGlobal("localStorage", fakeStorage({ ...first, ...second }));
  expect([playedGames().length, solvedPuzzles("duel").size]).toEqual([2, 2]);
});

test("a streak runs over a month's end, waits for today's deal, and ignores practice", () => {
  const dates = ["2024-02-20", "2024-02-28", "2024-02-29", "2024-03-01"];
  for (const daily of dates) addGame(game(daily, 1, { daily }));
  addGame(game("again", 2, { daily: "2024-03-02", isPractice: true }));
  expect(["2024-03-01", "2024-03-02", "2024-03-03"].map((day) => streak(day))).toEqual([3, 3, 0]);
  expect(longestStreak(playedGames())).toBe(3);
});

test("of two devices' first attempts at a deal, only the earlier counts", () => {
  const daily = "2024-03-01";
  for (const result of [game("late", 2, { daily }), game("early", 1, { daily })]) addGame(result);
  expect(dailyResult("duel", daily).id).toBe("early");
  expect(playedGames().map(({ isPractice }) => isPractice)).toEqual([false, true]);
});

test("a rung is beaten only by a counted win of one against one", () => {
  const against = (level, more, own = you()) =>
    addGame(game(`g${level}`, 1, { seats: [own, bot(`level:${level}`)], ...more }));
  against(1);
  against(2, { isPractice: true });
  against(3, { daily: "2024-03-01" });
  against(4, { pack: "f00d", isEdited: true });
  against(5, {}, you({ won: false }));
  against(6, { seats: [you(), bot("level:6"), you()] });
  against(7, { game: "towers" });
  against(10, { pack: "an earlier release's" });
  expect(levelsBeaten("duel")).toEqual(new Set([1, 10]));
});
