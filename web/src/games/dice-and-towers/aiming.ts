import { swung } from "./poses";
import type { Aim, Piece, TowerEvent } from "./types";

const STEP_MM = 0.5;
export const STEP_DEGREES = 6;
const RESTING_MM = 21;
const ROUGH_MM = 4;

export const CENTRED: Aim = { x: 0, y: 0, turn: 0 };

/** Where a piece waits to be picked up: beside the tower, as the camera sees it. */
export const restingAim = (orbit: number): Aim => nudged(CENTRED, RESTING_MM, 0, orbit);

/** Where a button carries a piece: a little to one side, so that the player finds the middle. */
export const roughAim = (height: number): Aim => nudged(CENTRED, ROUGH_MM, 0, height * 137);

/** Where a piece really was let go, tremor and all, from the die that was on top. */
export function releasedAt(
  { aim, released }: NonNullable<TowerEvent["drop"]>,
  { pose }: Piece,
): Aim {
  const [x = 0, y = 0] = released;
  return { x: x - pose[0], y: y - pose[1], turn: aim[2] ?? 0 };
}

export const distanceOf = ({ x, y }: Aim): number => Math.hypot(x, y);

/** The aim, drawn in to this distance from the middle if it is further out. */
export function within(aim: Aim, mm: number): Aim {
  const share = Math.min(mm / (distanceOf(aim) || 1), 1);
  return { ...aim, x: aim.x * share, y: aim.y * share };
}

/** Moves an aim to the right and away, as those directions are from the camera. */
export function nudged(aim: Aim, right: number, away: number, orbit: number): Aim {
  const [x, y] = swung(right, away, orbit);
  return { ...aim, x: aim.x + x, y: aim.y + y };
}

/** What a key does to an aim, or nothing if it is not an aiming key. */
export function keyed(aim: Aim, key: string, far: boolean, orbit: number): Aim | undefined {
  const step = STEP_MM * (far ? 4 : 1);
  const arrows: Record<string, [number, number]> = {
    arrowleft: [-step, 0],
    arrowright: [step, 0],
    arrowup: [0, step],
    arrowdown: [0, -step],
  };
  const turns: Record<string, number> = { q: STEP_DEGREES, e: -STEP_DEGREES };
  const [arrow, turn] = [arrows[key.toLowerCase()], turns[key.toLowerCase()]];
  if (arrow) return nudged(aim, ...arrow, orbit);
  return turn ? { ...aim, turn: aim.turn + turn } : undefined;
}

/** An aim as it is sent or signalled: no finer than the server keeps it. */
export const aimNumbers = ({ x, y, turn }: Aim): number[] =>
  [x.toFixed(2), y.toFixed(2), turn.toFixed(1)].map(Number);

/** The move that lets a piece go. A seat with its own hand may ask for the tremor (T26). */
export const aimedMove = (verb: string, aim: Aim, asksForTremor: boolean): string =>
  [verb, ...aimNumbers(aim), ...(asksForTremor ? ["normal"] : [])].join(" ");
