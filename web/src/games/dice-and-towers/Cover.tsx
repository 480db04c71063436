import { PipDie } from "../../ui/PipDie";

const EDGE = { stroke: "#fff", "stroke-opacity": 0.45, "stroke-linejoin": "round" } as const;

export function Cover() {
  return (
    <>
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stop-color="#27204d" />
        <stop offset="1" stop-color="#c8683f" />
      </linearGradient>
      <rect width="360" height="220" fill="url(#dusk)" />
      <circle cx="285" cy="62" r="24" fill="#f7e3b0" opacity=".9" />
      <path
        d="M0 190v-42h10v-8h8v8h8v-8h8v8h10v22h30v-50l13-22 13 22v70zM262 190v-30h20v-34h7v7h7v-7h7v7h7v-7h7v44h43v20z"
        fill="#2b1f3d"
        opacity=".75"
      />
      <path d="M0 186q180-18 360 0v34H0z" fill="#17382c" />
      <ellipse cx="182" cy="201" rx="44" ry="6" fill="#000" opacity=".35" />
      <g {...EDGE}>
        <path d="M164 200l-15-24 15-24h32l15 24-15 24z" fill="#c2413b" />
        <path d="M164 152l32 24-32 24zM196 152v48M196 176h15" fill="#dd6157" />
        <rect x="165" y="117" width="36" height="35" rx="3" fill="#2f86b8" />
        <path d="M166 117l-8-19 9-17h22l9 17-8 19z" fill="#3f9d63" />
        <path d="M178 86l12 9-5 14h-14l-5-14z" fill="#5cbb7e" />
        <path d="M161 81l20-35 20 35z" fill="#e3b75c" />
        <path d="M181 46l7 35h13z" fill="#c9963a" />
      </g>
      <path d="M181 47V16" stroke="#f7efdc" stroke-width="2" stroke-linecap="round" />
      <path d="M182 17q12-5 19 1t17 1l-6 8 6 8q-10 5-17-1t-19-1z" fill="#e8543f" />
      <g fill="#fff" font-size="15" font-weight="700" text-anchor="middle">
        <text x="176" y="181">
          20
        </text>
        <text x="183" y="140">
          6
        </text>
        <text x="178" y="103" font-size="12">
          12
        </text>
        <text x="178" y="76" fill="#2a1a10">
          4
        </text>
      </g>
      <PipDie x={262} y={196} size={26} value={5} turn={14} />
    </>
  );
}
