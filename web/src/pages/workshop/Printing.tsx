import { useState } from "preact/hooks";
import { api } from "../../transport/requests";
import { useAction } from "../../ui/hooks";
import layout from "../../ui/layout.module.css";
import { Problem } from "../../ui/Problem";
import { saveFile } from "../../ui/saveFile";
import styles from "./Printing.module.css";

const USES_LETTER = /-(US|CA|MX|PH)$/;

const LENGTHS = {
  bleed: { label: "Bleed", least: 0 },
  right: { label: "Backs right", least: -10 },
  down: { label: "Backs down", least: -10 },
};

/** Downloads the game as a PDF to print and cut out. */
export function Printing({ game, pack }: { game: string; pack?: string }) {
  const { run, problem, isBusy } = useAction();
  const [paper, setPaper] = useState<"a4" | "letter">(
    USES_LETTER.test(navigator.language) ? "letter" : "a4",
  );
  const [savesInk, setSavesInk] = useState(false);
  const [isChangedOnly, setIsChangedOnly] = useState(false);
  const [lengths, setLengths] = useState<Record<string, string>>({});
  const [missing, setMissing] = useState<string[]>([]);

  async function download(isTestPage: boolean): Promise<void> {
    setMissing([]);
    const { file, missingLetters } = await api.pdf(game, {
      pack,
      paper,
      save_ink: savesInk,
      changed: !!pack && isChangedOnly && !isTestPage,
      bleed: Number(lengths.bleed || 0),
      back_offset: `${Number(lengths.right || 0)},${Number(lengths.down || 0)}`,
      test_page: isTestPage,
    });
    saveFile(file, isTestPage ? "test-page.pdf" : `${game}.pdf`);
    setMissing(missingLetters);
  }

  return (
    <section class={styles.printing} aria-label="Print and play">
      <h4>Print and play</h4>
      <div class={layout.row}>
        <select
          aria-label="Paper"
          value={paper}
          onChange={({ currentTarget }) => setPaper(currentTarget.value as typeof paper)}
        >
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
        <label>
          <input type="checkbox" checked={savesInk} onChange={() => setSavesInk(!savesInk)} />
          Save ink
        </label>
        {pack && (
          <label>
            <input
              type="checkbox"
              checked={isChangedOnly}
              onChange={() => setIsChangedOnly(!isChangedOnly)}
            />
            Only my changes
          </label>
        )}
      </div>
      <details>
        <summary>Bleed, and lining up the backs</summary>
        <p>
          Print shops usually ask for 3 mm of bleed. If your printer's backs miss their fronts, the
          test page tells you how far to move them.
        </p>
        <div class={styles.lengths}>
          {Object.entries(LENGTHS).map(([name, { label, least }]) => (
            <label key={name} class="field">
              <span>{label}, mm</span>
              <input
                type="number"
                min={least}
                max={10}
                step="any"
                placeholder="0"
                value={lengths[name] ?? ""}
                onInput={({ currentTarget }) =>
                  setLengths({ ...lengths, [name]: currentTarget.value })
                }
              />
            </label>
          ))}
        </div>
        <button type="button" disabled={isBusy} onClick={() => run(() => download(true))}>
          Download the test page
        </button>
      </details>
      <button type="button" disabled={isBusy} onClick={() => run(() => download(false))}>
        {isBusy ? "Setting the pages" : "Download the PDF"}
      </button>
      <Problem
        text={
          problem ||
          (missing.length
            ? `No font on the hall's machine has ${missing.join(" ")}, so they do not print.`
            : "")
        }
      />
    </section>
  );
}
