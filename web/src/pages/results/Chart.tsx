import styles from "./Chart.module.css";
import type { Series } from "./periods";

const HEIGHT = 40;
const MARGIN = 4;

interface Props {
  kind: "bars" | "line";
  values: Series;
  /** The value at the chart's top edge. Without it, the highest. */
  top?: number;
  /** What it shows, for a screen reader, which is then given the values. */
  label: string;
}

/** A small chart with no axes, as wide as its place. Its last period ends today. */
export function Chart({ kind, values, top, label }: Props) {
  const known = values.flatMap((value, period) => (value === undefined ? [] : { value, period }));
  const numbers = known.map(({ value }) => value);
  const [low, high] = [Math.min(0, ...numbers), Math.max(top ?? 1, ...numbers)];
  const across = (periods: number) => `${(100 * periods) / values.length}%`;
  const down = (value: number) => HEIGHT - ((HEIGHT - MARGIN) * (value - low)) / (high - low);
  const points = known.map(({ value, period }) => ({ x: period + 0.5, y: down(value) }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const [first, last] = [points[0], points.at(-1)];
  return (
    <svg
      class={styles.chart}
      height={HEIGHT}
      role="img"
      aria-label={`${label}, oldest first: ${numbers.join(", ") || "none yet"}`}
    >
      {values.map((_, period) => (
        <rect
          key={period}
          class={styles.period}
          x={across(period + 0.12)}
          width={across(0.76)}
          height={HEIGHT}
          rx="2"
        />
      ))}
      {kind === "bars" &&
        points.map(({ x, y }) => (
          <rect
            key={x}
            x={across(x - 0.38)}
            width={across(0.76)}
            y={y}
            height={HEIGHT - y}
            rx="2"
          />
        ))}
      {kind === "line" && first && last && (
        <>
          <svg
            viewBox={`0 0 ${values.length} ${HEIGHT}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <polygon points={`${first.x},${HEIGHT} ${line} ${last.x},${HEIGHT}`} />
            <polyline points={line} />
          </svg>
          <circle cx={across(last.x)} cy={last.y} r="3.5" />
        </>
      )}
    </svg>
  );
}
