import { useState } from "preact/hooks";
import { Problem } from "../../ui/Problem";
import { AreaCard } from "./AreaCard";
import { SHORT_TITLES } from "./AreaTabs";
import { useReference } from "./context";
import { drawingOf } from "./layout";
import styles from "./NotesPage.module.css";
import { NUMBERS, POSITIONS, useNotes } from "./notes";
import { Portrait } from "./Portrait";
import type { Pen } from "./Square";
import type { Drawing, Spot, View } from "./types";

function MarkKeys({ spot }: { spot?: Spot }) {
  const { marks, edit } = useNotes();
  const mark = spot && marks[spot.square];
  return (
    <fieldset class={styles.keys} aria-label="Pencil in" disabled={!spot}>
      {NUMBERS.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === mark}
          onClick={() => spot && edit?.mark(spot.square, value)}
        >
          {value}
        </button>
      ))}
      <button type="button" class={styles.word} onClick={() => spot && edit?.mark(spot.square)}>
        Rub out
      </button>
    </fieldset>
  );
}

function PinKeys({ view, drawing, spot }: { view: View; drawing: Drawing; spot?: Spot }) {
  const { pins, edit } = useNotes();
  const { unit = "" } = spot ?? {};
  // A guest has one unit of each kind.
  function pin(guest: string): void {
    const others = Object.keys(drawing.units).filter((other) => pins[other] === guest);
    const unpinned = Object.fromEntries(others.map((other) => [other, undefined]));
    edit?.pin({ ...unpinned, [unit]: pins[unit] === guest ? undefined : guest });
  }
  return (
    <fieldset class={styles.keys} aria-label="Pin to" disabled={!spot}>
      {view.guests.map(({ name }) => (
        <button
          key={name}
          type="button"
          class={styles.guest}
          aria-label={`Pin to ${name}`}
          aria-pressed={pins[unit] === name}
          onClick={() => pin(name)}
        >
          <Portrait name={name} />
          <span>{name}</span>
        </button>
      ))}
    </fieldset>
  );
}

function PositionField({ area }: { area: string }) {
  const { positions, edit } = useNotes();
  return (
    <select
      aria-label="Where this card lies"
      value={POSITIONS.find((position) => positions[position] === area) ?? 0}
      onChange={({ currentTarget }) => edit?.place(area, Number(currentTarget.value))}
    >
      <option value={0}>Lies at…</option>
      {POSITIONS.map((position) => (
        <option key={position} value={position}>
          Lies at {position}
        </option>
      ))}
    </select>
  );
}

/** Any of the five cards, to make pencil marks on and to pin units to guests. */
export function NotesPage({ view }: { view: View }) {
  const reference = useReference();
  const { problem } = useNotes();
  const [area, setArea] = useState(view.areas[0]?.area ?? "checkin");
  const [square, choose] = useState<string>();
  const drawing = drawingOf(reference, area);
  const spot = drawing.spots.find((spot) => spot.square === square);
  const held = view.areas.find((card) => card.area === area);
  const pen: Pen = {
    writable: drawing.spots.map((spot) => spot.square),
    erasable: [],
    isErasing: false,
    isForNotes: true,
    pointed: spot?.square,
    point: choose,
    write: choose,
    erase: choose,
  };
  const unchosen = held ? "Tap a square." : "Out of sight. Tap a square.";
  return (
    <div class={styles.notesPage}>
      <nav class={styles.keys} aria-label="Card">
        {Object.entries(reference.areas).map(([name, title]) => (
          <button
            key={name}
            type="button"
            class={styles.word}
            aria-pressed={name === area}
            onClick={() => setArea(name)}
          >
            {SHORT_TITLES[name] ?? title}
          </button>
        ))}
      </nav>
      <div class={styles.card}>
        <AreaCard key={area} card={held ?? { area, squares: {} }} pen={pen} />
      </div>
      <div class={styles.caption}>
        {problem ? (
          <Problem text={problem} />
        ) : (
          <p>{spot ? reference.squares[spot.square] : unchosen}</p>
        )}
        {view.solo && view.solo.difficulty !== "face-up" && <PositionField area={area} />}
      </div>
      <MarkKeys spot={spot} />
      {area !== "closet" && <PinKeys view={view} drawing={drawing} spot={spot} />}
    </div>
  );
}
