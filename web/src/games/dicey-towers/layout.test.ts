import { expect, test } from "vitest";
import { areaOf, HEIGHT, PITCH, SPOTS, WIDTH } from "./layout";

test("each card has the squares of H2, inside its picture and clear of each other", () => {
  const cards = Object.values(SPOTS);
  expect(cards.map((spots) => spots.length)).toEqual([20, 24, 25, 17, 9]);
  for (const spots of cards) {
    for (const spot of spots) {
      const { x, y } = spot;
      expect(Math.min(x, y, WIDTH - x, HEIGHT - y)).toBeGreaterThanOrEqual(PITCH / 2);
      const near = spots.filter((to) => Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) < PITCH);
      expect(near).toEqual([spot]);
    }
  }
});

test("a stack is numbered upwards, with the tag over it and the coaster under it", () => {
  const downwards = (unit: string) =>
    SPOTS[areaOf(unit) ?? ""]?.flatMap(({ square }) => (square.startsWith(unit) ? square[3] : []));
  expect(["C2", "G3", "G4", "T5", "R6"].map((unit) => downwards(unit)?.join(""))).toEqual([
    "0321",
    "210",
    "3210",
    "nw0es",
    "abcd",
  ]);
});
