import clsx from "clsx";
import type { Editing } from "../../session/storage";
import type { Remark } from "../../transport/types";
import { rowAt, spotOf } from "./draft";
import remarks from "./Remarks.module.css";
import type { Drafting } from "./useDraft";

interface Props {
  drafting: Drafting;
  /** The sheet whose rows the editor opens. */
  sheet?: string;
  /** Those that are shown elsewhere. */
  except?: Remark[];
  onEdit(card: Editing): void;
}

/** What keeps the draft from being played, each with the way to its card. */
export function DraftProblems({ drafting: { draft, report }, sheet, except, onEdit }: Props) {
  const problems = report?.problems.filter((it) => !except?.includes(it)) ?? [];
  if (problems.length === 0) return null;
  return (
    <div>
      <ul class={clsx(remarks.remarks, remarks.faulty)} aria-label="Problems in your edits">
        {problems.map((problem, index) => {
          const at = spotOf(draft, problem);
          const name = at && (rowAt(draft, problem.sheet ?? "", at)?.name || "No name");
          return (
            <li key={index}>
              <b>{[name, problem.column].filter(Boolean).join(", ")}</b> {problem.message}
              {at && problem.sheet === sheet && (
                <button type="button" class="quiet" onClick={() => onEdit(at)}>
                  Mend {name}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <small>Until then, your tables use the last cards that had no problem.</small>
    </div>
  );
}
