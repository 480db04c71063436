import { PipDie } from "../../ui/PipDie";

const SCHOOLS = [
  {
    place: "translate(108 108) rotate(-16)",
    colour: "#3b3844",
    sign: "M0-20a17 17 0 0 0-11 30v9h22v-9A17 17 0 0 0 0-20M-11-3a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0M2-3a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0M0 4l3 6h-6z",
  },
  {
    place: "translate(252 108) rotate(16)",
    colour: "#2c6ca3",
    sign: "M0-22l4 15 15-4-11 11 11 11-15-4-4 15-4-15-15 4 11-11-11-11 15 4z",
  },
  {
    place: "translate(180 94)",
    colour: "#b8362b",
    sign: "M1-24c2 12 16 16 16 29a17 17 0 0 1-34 0c0-7 4-10 7-15 1 4 3 6 5 7 0-8 1-15 6-21M0 3c-3 5-7 7-7 11a7 6 0 0 0 14 0c0-4-5-6-7-11",
  },
];

export function Cover() {
  return (
    <>
      <radialGradient id="spell" cy=".45" r=".7">
        <stop stop-color="#7a4bb0" />
        <stop offset="1" stop-color="#17122b" />
      </radialGradient>
      <rect width="360" height="220" fill="url(#spell)" />
      <g fill="none" stroke="#e3b75c" opacity=".4">
        <circle cx="180" cy="110" r="128" />
        <circle cx="180" cy="110" r="140" stroke-dasharray="2 12" stroke-width="6" />
        <circle cx="180" cy="110" r="152" />
      </g>
      {SCHOOLS.map(({ place, colour, sign }) => (
        <g key={colour} transform={place}>
          <rect x="-41" y="-58" width="88" height="124" rx="8" fill="#000" opacity=".35" />
          <rect x="-44" y="-62" width="88" height="124" rx="8" fill="#f7efdc" />
          <rect x="-38" y="-56" width="76" height="78" rx="4" fill={colour} />
          <path d={sign} transform="translate(0 -17)" fill="#f7efdc" fill-rule="evenodd" />
          <path d="M-34 34h68M-34 43h68M-34 52h40" stroke="#b9a77f" stroke-width="3" />
        </g>
      ))}
      <PipDie x={132} y={186} size={32} value={4} turn={-12} face="#e3b75c" />
      <PipDie x={180} y={188} size={36} value={6} turn={5} />
      <PipDie x={228} y={185} size={32} value={3} turn={18} face="#b8362b" pips="#f7efdc" />
    </>
  );
}
