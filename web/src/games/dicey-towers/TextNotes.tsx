/** H48: marks and plans on the text board, as lists and plain fields. */
import { useState } from "preact/hooks";
import { useTable } from "../../table/context";
import { api } from "../../transport/requests";
import { useLoaded } from "../../ui/hooks";
import { Problem } from "../../ui/Problem";
import { ReferenceContext, useReference } from "./context";
import { drawingOf } from "./layout";
import { NotesContext, NUMBERS, POSITIONS, useNotebook, useNotes } from "./notes";
import styles from "./TextNotes.module.css";
import { type Reference, type View, WISHES } from "./types";

interface SelectProps {
  label: string;
  value?: string | number;
  /** Each choice's label, by its value. */
  choices: Record<string, string | number>;
  onChange(value: string): void;
}

function Select({ label, value = "", choices, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">None</option>
        {Object.entries(choices).map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const numbered = (numbers: number[]) => Object.fromEntries(numbers.map((n) => [n, n]));

function Marks() {
  const { squares } = useReference();
  const { marks, edit } = useNotes();
  const [square, setSquare] = useState("");
  const marked = Object.keys(squares).filter((it) => marks[it]);
  return (
    <fieldset>
      <legend>Pencil marks</legend>
      <Select label="Square" value={square} choices={squares} onChange={setSquare} />
      {square && (
        <Select
          label="Your mark"
          value={marks[square]}
          choices={numbered(NUMBERS)}
          onChange={(value) => edit?.mark(square, Number(value) || undefined)}
        />
      )}
      <ul aria-live="polite">
        {marked.map((it) => (
          <li key={it}>
            {squares[it]}: {marks[it]}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

function Plan({ guest }: { guest: string }) {
  const reference = useReference();
  const { pins, edit } = useNotes();
  return (
    <fieldset>
      <legend>Plan for {guest}</legend>
      {WISHES.map((wish, index) => {
        const { units } = drawingOf(reference, Object.keys(reference.areas)[index]);
        const old = Object.keys(units).find((unit) => pins[unit] === guest);
        const pin = (unit: string) =>
          edit?.pin({ ...(old && { [old]: undefined }), ...(unit && { [unit]: guest }) });
        return <Select key={wish} label={wish} value={old} choices={units} onChange={pin} />;
      })}
    </fieldset>
  );
}

function Positions() {
  const { areas } = useReference();
  const { positions, edit } = useNotes();
  return (
    <fieldset>
      <legend>Where each card lies</legend>
      {Object.entries(areas).map(([area, title]) => (
        <Select
          key={area}
          label={title}
          value={POSITIONS.find((position) => positions[position] === area)}
          choices={numbered(POSITIONS)}
          onChange={(value) => edit?.place(area, Number(value))}
        />
      ))}
    </fieldset>
  );
}

export function TextNotes() {
  const { table } = useTable();
  const view = table.view as View;
  const notes = useNotebook(view);
  const [reference, problem] = useLoaded(() => api.reference(table.game, table.pack));
  if (!notes.edit) return null;
  return (
    <details key={table.seat} class={`${styles.textNotes} paper`}>
      <summary>
        <h3>Your marks and plans</h3>
      </summary>
      <Problem text={problem || notes.problem || ""} />
      {reference && (
        <ReferenceContext.Provider value={reference as Reference}>
          <NotesContext.Provider value={notes}>
            <Marks />
            {view.guests.map(({ name }) => (
              <Plan key={name} guest={name} />
            ))}
            {view.solo && view.solo.difficulty !== "face-up" && <Positions />}
          </NotesContext.Provider>
        </ReferenceContext.Provider>
      )}
    </details>
  );
}
