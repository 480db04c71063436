import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fakeStorage } from "../testing/fakeHall";
import { readResults, writeResults } from "./file";
import { mergeResults, storedResults } from "./store";

const sample = (name) => readFileSync(`../tests/stored/results-1/${name}.json`, "utf8");
const FILE = sample("file");

function edited(change) {
  const data = JSON.parse(FILE);
  change(data);
  return JSON.stringify(data);
}

test("the first format opens whole, from a file and from a browser's keys", () => {
  const { records, ...fromFile } = readResults(FILE);
  expect(fromFile.games.map(({ seats }) => seats.map((it) => `${it.name} ${it.score}`))).toEqual([
    ["Ada 59"],
    ["Ada 42", "Tumble 339"],
    ["Ada 41", "Zoë 55"],
    ["Ada 47"],
    ["Ada 25", "Sir Aldous 25"],
  ]);
  expect([records.size, fromFile.puzzles[0].id, fromFile.bests[0].score]).toEqual([
    5,
    "0a1b2c3d",
    180,
  ]);
  vi.stubGlobal("localStorage", fakeStorage(JSON.parse(sample("browser"))));
  expect(storedResults()).toEqual(fromFile);
});

test("a file that is merged and saved again says the same, in ASCII", () => {
  const saved = readResults(FILE);
  mergeResults(saved);
  const again = writeResults({ ...storedResults(), records: saved.records });
  expect(JSON.parse(again)).toEqual(JSON.parse(FILE));
  expect(again).toMatch(/^[ -~]*\n$/);
});

test("what a file has besides results is not stored", () => {
  const more = edited((it) => Object.assign(it.games[0], { token: "secret", pack: null }));
  expect(readResults(more)).toEqual(readResults(FILE));
});

test.each([
  ["cut short or is not JSON", FILE.slice(0, 900)],
  ["cut short or is not JSON", ""],
  ["not text in UTF-8", FILE.replace("Ada", "Zo\ufffd")],
  ["not a saved copy", "null"],
  ["is one game", JSON.stringify(JSON.parse(FILE).games[0].record)],
  ["later dicehall: it has format 2", edited((it) => Object.assign(it, { format: 2, games: 0 }))],
  ["format is missing", edited((it) => delete it.format)],
  ['"puzzles" is missing', edited((it) => delete it.puzzles)],
  ['"game 3, seat 2, score"', edited((it) => Object.assign(it.games[2].seats[1], { score: "5" }))],
  ['"game 5, daily"', edited((it) => Object.assign(it.games[4], { daily: "2026-02-30" }))],
  ['"game 1, at"', edited((it) => Object.assign(it.games[0], { at: 1e18 }))],
  ['"game 1, seats"', edited((it) => Object.assign(it.games[0], { seats: [] }))],
])("a bad file is refused: %s", (reason, text) => {
  expect(() => readResults(text)).toThrow(reason);
});
