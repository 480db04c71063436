import { expect, test } from "vitest";
import { keyed, swaying, withinReach } from "./aiming";

const centre = { x: 0, y: 0, turn: 0 };

test("arrow keys move as the screen is, wherever the camera has gone", () => {
  expect(keyed(centre, "ArrowRight", false, 0)).toEqual({ x: 0.25, y: 0, turn: 0 });
  const fromTheSide = keyed(centre, "ArrowRight", true, 90);
  expect(fromTheSide.x).toBeCloseTo(0);
  expect(fromTheSide.y).toBeCloseTo(1);
  expect(keyed(centre, "Tab", false, 0)).toBeUndefined();
});

test("the sway passes through the pointer, so good timing cancels it", () => {
  const distance = (seconds) =>
    Math.hypot(swaying(centre, seconds, 5).x, swaying(centre, seconds, 5).y);
  expect(distance(1.8)).toBeCloseTo(0);
  expect(distance(0.9)).toBeCloseTo(1.3);
});

test("an aim never leaves the server's reach", () => {
  const { x, y } = withinReach({ x: 30, y: 40, turn: 0 }, 15);
  expect(Math.hypot(x, y)).toBeLessThan(15);
  expect(y / x).toBeCloseTo(4 / 3);
});
