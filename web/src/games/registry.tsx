import type { FunctionComponent } from "preact";
import { PipDie } from "../ui/PipDie";
import { Cover as DiceAndTowers } from "./dice-and-towers/Cover";
import { Cover as DiceMage } from "./dice-mage/Cover";
import { Cover as DiceyTowers } from "./dicey-towers/Cover";

const COVERS: Record<string, FunctionComponent> = {
  "dice-and-towers": DiceAndTowers,
  "dice-mage": DiceMage,
  "dicey-towers": DiceyTowers,
};

function PlainCover() {
  return (
    <>
      <rect width="360" height="220" fill="#1f4a3a" />
      <PipDie x={145} y={110} size={60} value={5} turn={-12} />
      <PipDie x={220} y={115} size={60} value={2} turn={10} face="#e3b75c" />
    </>
  );
}

/** The lid of a game's box. A game from another package gets a plain one. */
export function Cover({ game }: { game: string }) {
  const Picture = COVERS[game] ?? PlainCover;
  return (
    <svg
      class="cover"
      viewBox="0 0 360 220"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Picture />
    </svg>
  );
}
