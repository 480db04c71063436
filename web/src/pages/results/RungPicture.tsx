import type { GameInfo } from "../../transport/types";
import { Portrait } from "../../ui/Portrait";
import { levelsOption } from "./rungs";

const STAR = "m0-6 1.8 3.7 4 .5-2.9 2.8.7 4L0 3.1-3.6 5l.7-4-2.9-2.8 4-.5z";

/** A rung's portrait, or for a level of difficulty a badge with a star for each step up. */
export function RungPicture({ game, rung, size }: { game: GameInfo; rung: number; size: string }) {
  if (!levelsOption(game)) return <Portrait game={game.name} level={rung} size={size} />;
  // The lowest level is the hotel's standard one, below four stars and five.
  const stars = rung + 2;
  return (
    <svg viewBox="-24 -24 48 48" style={{ width: size, flex: "none" }} aria-hidden="true">
      <circle r="23" fill="#17656b" stroke="#a87a22" stroke-width="2" />
      {Array.from({ length: stars }, (_, star) => (
        <path
          key={star}
          d={STAR}
          fill="#f2d083"
          transform={`rotate(${(360 * star) / stars}) translate(0 -11.5) scale(1.15)`}
        />
      ))}
    </svg>
  );
}
