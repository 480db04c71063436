const PATHS = {
  text: "M5 6h14M5 10h10M5 14h14M5 18h7",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  left: "M5 9a8 8 0 1 1-.5 5M4 4v5h5",
  right: "M19 9a8 8 0 1 0 .5 5M20 4v5h-5",
  orbit:
    "M12 4v8M7 8.5c-2.5.8-4 2-4 3.5 0 2.5 4 4.5 10 4.5M10.5 13.5l3 3-3 3M17 8.5c2.5.8 4 2 4 3.5 0 1.4-1.5 2.7-4 3.5",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
