import { expect, test } from "vitest";
import { named, nextUnsolved, puzzlePath, titleOf } from "./collection";

const puzzle = (id: string, grade: number) => ({ id, grade, goal: "", hint: "" });
const [a, b, c] = [puzzle("a", 1), puzzle("b", 2), puzzle("c", 2)];
const grades = ["Easy", "Medium"].map((name) => ({ name, help: "" }));
const list = { about: "", grades, puzzles: [a, b, c] };

test("a puzzle is numbered within its grade", () => {
  expect([a, b, c].map((it) => titleOf(list, it))).toEqual(["Easy 1", "Medium 1", "Medium 2"]);
});

test("the next puzzle is the first unsolved one, going round, and never the same one", () => {
  expect(nextUnsolved(list, new Set(["a"]))).toBe(b);
  expect(nextUnsolved(list, new Set(["b"]), a)).toBe(c);
  expect(nextUnsolved(list, new Set(["c"]), b)).toBe(a);
  expect(nextUnsolved(list, new Set(["a", "c"]), b)).toBeUndefined();
});

test("an address names its puzzle, even once a messenger has escaped it", () => {
  const part = puzzlePath("dice-mage", "0a1b").split("/")[1] ?? "";
  for (const spelt of [part, encodeURIComponent(part)])
    expect(named(spelt)).toEqual({ game: "dice-mage", id: "0a1b" });
});
