import { useLayoutEffect, useRef, useState } from "preact/hooks";
import styles from "./Arrows.module.css";
import { useDuel } from "./duel";
import { unitsOf } from "./script";
import { type Box, placesOn } from "./travel";

const KINDS = ["attack", "block", "hint"];

/** In px. An arrow that is longer than this passes over a second line of units. */
const WIDEST_MIDDLE = 80;

type Arrow = [from: string, to: string, kind: string];

function pathOf(start: Box, end: Box, kind: string): string {
  const goesUp = end.y < start.y;
  const [x1, y1] = [start.x + start.width / 2, start.y + (goesUp ? 0 : start.height)];
  // An attack only points the way, since a line to the player would cross their cards.
  if (kind === "attack") return goesUp ? `M${x1} ${y1 - 8}v-18` : `M${x1} ${y1 + 8}v18`;
  const edge = end.y + (goesUp ? end.height : 0);
  // It stops short of its card, unless it would then point at the card in front.
  const short = Math.abs(edge - y1) > WIDEST_MIDDLE ? -4 : 12;
  const [x2, y2] = [end.x + end.width / 2, edge + (goesUp ? short : -short)];
  return `M${x1} ${y1}C${x1} ${(y1 + y2) / 2} ${x2} ${(y1 + y2) / 2} ${x2} ${y2}`;
}

/** Who attacks and who blocks, drawn between the cards wherever the layout has put them. */
export function Arrows() {
  const { view, legal, hinted } = useDuel();
  const layer = useRef<SVGSVGElement>(null);
  const [drawn, setDrawn] = useState<[string, string][]>([]);
  const arrows = unitsOf(view).flatMap(({ id, blocking, attacking, blocked }): Arrow[] => {
    if (blocking) return [[`unit ${id}`, `unit ${blocking}`, "block"]];
    return attacking && !blocked ? [[`unit ${id}`, `life ${1 - view.active}`, "attack"]] : [];
  });
  for (const { move, unit, blocker } of legal)
    if (blocker && hinted.includes(move)) arrows.push([`unit ${blocker}`, `unit ${unit}`, "hint"]);

  useLayoutEffect(() => {
    const svg = layer.current as SVGSVGElement;
    if (!arrows.length) return setDrawn((old) => (old.length ? [] : old));
    const resizes = new ResizeObserver(() => {
      const places = placesOn(svg.parentElement as HTMLElement);
      setDrawn(
        arrows.flatMap(([from, to, kind]) => {
          const [start, end] = [places.get(from)?.box, places.get(to)?.box];
          return start && end ? [[pathOf(start, end, kind), kind]] : [];
        }),
      );
    });
    resizes.observe(svg);
    return () => resizes.disconnect();
  }, [view, `${arrows}`]);

  return (
    <svg ref={layer} class={styles.arrows} data-part="arrows" aria-hidden="true">
      {KINDS.map((kind) => (
        <marker
          key={kind}
          id={`${kind}-head`}
          data-arrow={kind}
          viewBox="0 0 10 10"
          refX="6"
          refY="5"
          markerWidth="3"
          markerHeight="3"
          orient="auto"
        >
          <path d="M0 0l10 5-10 5z" />
        </marker>
      ))}
      {drawn.map(([path, kind]) => (
        <path key={path} data-arrow={kind} d={path} marker-end={`url(#${kind}-head)`} />
      ))}
    </svg>
  );
}
