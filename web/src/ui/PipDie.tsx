const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

interface Props {
  x: number;
  y: number;
  size: number;
  value: number;
  turn?: number;
  face?: string;
  pips?: string;
}

/** A six-sided die, centred on a point of the SVG that it is drawn in. */
export function PipDie({ x, y, size, value, turn = 0, face = "#f7efdc", pips = "#2a1a10" }: Props) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size / 40})`}>
      <rect x="-19" y="-17" width="40" height="40" rx="8" fill="#000" opacity=".3" />
      <rect x="-20" y="-20" width="40" height="40" rx="8" fill={face} />
      {[...(PIPS[value - 1] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          cx={((pip % 3) - 1) * 10.5}
          cy={(Math.floor(pip / 3) - 1) * 10.5}
          r="3.8"
          fill={pips}
        />
      ))}
    </g>
  );
}
