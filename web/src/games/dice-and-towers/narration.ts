/** What the felt says and sounds like at each moment. */
import type { Text } from "../../session/text";
import { sounds } from "../../ui/sounds";
import { isFall, isPlacement } from "./stage";
import type { TowerEvent } from "./types";
import type { OwnHand } from "./useHand";

export const isRoll = ({ type }: TowerEvent) => type === "shape" || type === "mulligan";

export function soundOf(event: TowerEvent): (() => void) | undefined {
  if (isFall(event)) return sounds.crash;
  if (event.joint) return sounds.creak;
  if (isRoll(event) || event.type === "value") return sounds.rattle;
  if (event.type === "stood" || event.stayed) return sounds.click;
  return event.score ? sounds.flourish : undefined;
}

/** What the line at the top says while an event plays. It must not give the ending away. */
export function captionOf(event: TowerEvent, seat: number, isOwn: boolean): Text {
  if (["mulligan", "value", "retry", "scored"].includes(event.type)) return event.marked;
  if (!isOwn) return [seat, " is building."];
  return event.type === "shape" ? "The Die Die rolls." : "Hold your breath.";
}

export function aimingPrompt(
  { holding, isDragged }: OwnHand,
  held: number | null,
  isLeaning: boolean,
): string {
  const piece = held ? `the D${held}` : "the banner";
  if (!holding.sways) return `Aim ${piece}${isLeaning ? " against the lean" : ""}, then let go.`;
  if (!holding.isOverTower) return `Drag ${piece} over the tower, and keep hold.`;
  const verb = isDragged ? "Lift" : "Let go";
  if (isLeaning) return `Hold it against the lean. ${verb} as the dot crosses your mark.`;
  return `${verb} as the dot crosses the middle.`;
}

/** The latest placement, until the next roll. Past its turn, only the player's own fall is kept. */
export function landingIn(events: TowerEvent[], seat: number | null): TowerEvent | undefined {
  const last = events.findLast((event) => isRoll(event) || isPlacement(event));
  if (!last || !isPlacement(last)) return undefined;
  return events.at(-1) === last || (isFall(last) && last.seat === seat) ? last : undefined;
}
