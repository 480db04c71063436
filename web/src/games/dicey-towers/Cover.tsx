import { PipDie } from "../../ui/PipDie";

const WINGS = [72, 96, 120, 226, 250, 274];

export function Cover() {
  return (
    <>
      <linearGradient id="seaside" x2="0" y2="1">
        <stop stop-color="#7cc4c0" />
        <stop offset="1" stop-color="#fbe6c0" />
      </linearGradient>
      <rect width="360" height="220" fill="url(#seaside)" />
      <circle cx="62" cy="56" r="26" fill="#f08a6c" />
      <path
        d="M270 44q7-8 13 0q6-8 13 0M302 62q5-6 10 0q5-6 10 0"
        fill="none"
        stroke="#1d5c5e"
        stroke-width="2"
      />
      <path d="M58 178V108a16 16 0 0 1 16-16h212a16 16 0 0 1 16 16v70z" fill="#fdf5e2" />
      <path d="M58 126h244M58 152h244" stroke="#ef7f63" stroke-width="3" />
      <path d="M146 178V58h10V44h48v14h10v120z" fill="#fffaf0" stroke="#e5d3ac" />
      <path d="M180 44V18" stroke="#1d5c5e" stroke-width="2" />
      <path d="M181 18l22 7-22 7z" fill="#ef7f63" />
      {[104, 132, 158].flatMap((y) =>
        WINGS.map((x) => (
          <rect key={`${x} ${y}`} x={x} y={y} width="14" height="14" rx="1" fill="#2a8484" />
        )),
      )}
      <PipDie x={180} y={80} size={34} value={5} face="#1d5c5e" pips="#fdf5e2" />
      <path d="M166 108v28M180 108v28M194 108v28" stroke="#2a8484" stroke-width="6" />
      <path d="M169 178v-22h22v22z" fill="#1d5c5e" />
      <path d="M158 156l6-11h32l6 11z" fill="#ef7f63" />
      <rect y="178" width="360" height="42" fill="#eed29a" />
      <path
        d="M0 200q15-8 30 0t30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0v20H0z"
        fill="#2a8484"
      />
      <path d="M328 192v-26" stroke="#1d5c5e" stroke-width="2" />
      <path d="M310 168a18 14 0 0 1 36 0z" fill="#ef7f63" />
    </>
  );
}
