import { levelOf } from "../session/ladder";
import type { Summary } from "../transport/types";
import { Portrait } from "../ui/Portrait";
import { Swatch } from "../ui/Swatch";
import styles from "./SeatMark.module.css";

/** What stands before a seat's name: a person's colour, or the portrait of a ladder's bot. */
export function SeatMark({ table, seat }: { table: Summary; seat: number }) {
  const { kind = "", colour } = table.seats[seat] ?? {};
  const level = levelOf(kind);
  if (!level) return <Swatch colour={colour} />;
  return (
    <span class={styles.seatMark}>
      <Portrait game={table.game} level={level} />
    </span>
  );
}
