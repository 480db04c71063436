import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { SheetView } from "../../transport/types";
import { titled } from "../../ui/words";
import styles from "./Editor.module.css";

interface Props {
  column: string;
  sheet: SheetView;
  text: string;
  problems: string[];
  notes: string[];
  onInput(text: string): void;
}

const OTHER = "\0";
/** The most letters of a column whose field is narrow. */
const SHORT = 5;

/** One cell of a card, with what the hall says of it. The pack's own rows suggest its size. */
export function CellField({ column, sheet, text, problems, notes, onInput }: Props) {
  const id = useId();
  const [isTyped, setIsTyped] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  // On a phone, a problem would otherwise appear below the edge.
  useEffect(() => {
    if (box.current?.matches(":focus-within")) box.current.scrollIntoView({ block: "nearest" });
  }, [problems.join()]);
  const usual = sheet.rows.flatMap((row) => row[column] ?? []);
  const isLong = sheet.multiline.includes(column);
  const choices = isTyped ? undefined : sheet.choices[column];
  const isProse = isLong && usual.length === 0;
  const field = {
    value: text,
    "aria-invalid": problems.length > 0,
    "aria-describedby": id,
    autocomplete: "off",
    autocapitalize: isProse || column === "name" ? undefined : ("off" as const),
    autocorrect: isProse ? undefined : "off",
    spellcheck: isProse,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      value === OTHER ? setIsTyped(true) : onInput(value),
  };
  const size = isLong ? "long" : usual.every((it) => it.length <= SHORT) ? "short" : "medium";
  return (
    <div ref={box} class={styles.cell} data-size={size} data-column={column}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: each branch is a control */}
      <label class="field">
        <span>{/^(atk|def)$/.test(column) ? column.toUpperCase() : titled(column)}</span>
        {isLong ? (
          <textarea rows={2} {...field} />
        ) : choices ? (
          <select {...field}>
            {[...new Set([...choices, text])].map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
            <option value={OTHER}>Another…</option>
          </select>
        ) : (
          <input
            inputMode={usual.every((it) => /^\d+$/.test(it)) ? "numeric" : "text"}
            {...field}
          />
        )}
      </label>
      <div id={id} role="status">
        {problems.map((message) => (
          <p key={message} class={styles.problem}>
            {message}
          </p>
        ))}
        {notes.map((message) => (
          <p key={message}>{message}</p>
        ))}
      </div>
    </div>
  );
}
