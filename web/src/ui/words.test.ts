import { expect, test } from "vitest";
import { duration, timeLeft, withNames } from "./words";

const seats = (...names) => names.map((name) => ({ kind: "human", name }));

test("names replace the engine's seats", () => {
  expect(withNames("Player 1 gives Player 2 a 4.", seats("Ada", "Bo"))).toBe("Ada gives Bo a 4.");
});

test("a name is taken as it is, whatever it looks like", () => {
  expect(withNames("Player 1 and Player 2", seats("Player 2", "$&"))).toBe("Player 2 and $&");
});

test("a free seat keeps its number", () => {
  expect(withNames("Player 2", seats("Ada", null))).toBe("Player 2");
});

test("a right-to-left name is isolated", () => {
  expect(withNames("Player 1 rolls", seats("נועה"))).toBe("\u2068נועה\u2069 rolls");
});

test("clocks are told in their largest whole unit, and count down to nothing", () => {
  expect([60, 90, 300, 86_400].map(duration)).toEqual([
    "1 minute",
    "90 seconds",
    "5 minutes",
    "1 day",
  ]);
  expect([-2, 59.2, 61, 7260].map(timeLeft)).toEqual(["0:00", "1:00", "1:01", "2 h 1 min"]);
});
