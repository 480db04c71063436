import clsx from "clsx";
import type { Remark } from "../../transport/types";
import styles from "./Remarks.module.css";

interface Props {
  label: string;
  remarks: Remark[];
  /** They are problems, and not just notes. */
  isFaulty?: boolean;
}

function placeOf({ file, sheet, row, column }: Remark): string {
  const parts = [
    file ?? (sheet && `Sheet ${sheet}`),
    row && `row ${row}`,
    column && `column ${column}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** What the checker said, each with its place in the spreadsheet. */
export function Remarks({ label, remarks, isFaulty }: Props) {
  return (
    <ul class={clsx(styles.remarks, isFaulty && styles.faulty)} aria-label={label}>
      {remarks.map((remark, index) => (
        <li key={index}>
          <b>{placeOf(remark)}</b> {remark.message}
        </li>
      ))}
    </ul>
  );
}
