import type { Editing } from "../../session/storage";
import { api } from "../../transport/requests";
import { useAction } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { saveFile } from "../../ui/saveFile";
import { changed, freeName, inUse, rowCount, withNewExpansion } from "./draft";
import styles from "./Expansions.module.css";
import { type Drafting, requestFor } from "./useDraft";

interface Props {
  drafting: Drafting;
  /** The sheet whose rows the editor opens. */
  sheet?: string;
  onEdit(card: Editing): void;
}

/** A longer expansion lists only the cards that it removes, which no search would find. */
const MOST_LISTED = 8;

/** Saves an expansion as a workbook, or as a zip if it has pictures. */
export async function download({ game, draft }: Drafting, index: number): Promise<void> {
  const expansion = draft.expansions[index];
  if (!expansion) return;
  const under = inUse({ expansions: draft.expansions.slice(0, index) });
  const file = await api.draftFile(requestFor(game, draft, [...under, expansion]));
  saveFile(file, `${expansion.name}.${file.type === "application/zip" ? "zip" : "xlsx"}`);
}

/** The draft's expansions, in the order in which they are laid over the pack. */
export function Expansions({ drafting, sheet, onEdit }: Props) {
  const { draft, change } = drafting;
  const { run, problem } = useAction();
  if (draft.expansions.length === 0) return null;

  function rename(index: number, input: HTMLInputElement): void {
    const others = draft.expansions.filter((_, n) => n !== index).map((it) => it.name);
    input.value = freeName(input.value.trim() || "My cards", others);
    change((it) => changed(it, index, { name: input.value }));
  }

  return (
    <section class={styles.expansions} aria-label="Expansions">
      {draft.expansions.map((expansion, index) => {
        const { name, isOn, sheets } = expansion;
        const rows = (sheet && sheets[sheet]) || [];
        const count = rowCount(expansion);
        return (
          <div key={index} class={styles.expansion} data-off={!isOn || undefined}>
            <label>
              <input
                type="checkbox"
                aria-label={`Use ${name}`}
                checked={isOn}
                onChange={() => change((it) => changed(it, index, { isOn: !isOn }))}
              />
            </label>
            <input
              key={name}
              aria-label="The expansion's name"
              defaultValue={name}
              onChange={({ currentTarget }) => rename(index, currentTarget)}
            />
            <IconButton
              icon="cross"
              label={`Delete ${name}`}
              onClick={() => change((it) => changed(it, index), `${name} is deleted.`)}
            />
            <small>
              {count} {count === rows.length && sheet ? sheet.slice(0, -1) : "row"}
              {count !== 1 && "s"}
              {!isOn && ", not in use"}
            </small>
            <button
              type="button"
              class="quiet"
              aria-label={`Download ${name}`}
              onClick={() => run(() => download(drafting, index))}
            >
              Download
            </button>
            <div class={styles.rows}>
              {rows.map(
                (cells, row) =>
                  isOn &&
                  (rows.length <= MOST_LISTED || cells.copies === "0") && (
                    <button
                      key={row}
                      type="button"
                      class="quiet"
                      onClick={() => onEdit({ expansion: index, row })}
                    >
                      {cells.name || "No name"}
                      {cells.copies === "0" && " (no copies)"}
                    </button>
                  ),
              )}
            </div>
          </div>
        );
      })}
      <Problem text={problem} />
      {sheet && draft.expansions.every(rowCount) && (
        <button type="button" class="quiet" onClick={() => change(withNewExpansion)}>
          Start another expansion
        </button>
      )}
    </section>
  );
}
