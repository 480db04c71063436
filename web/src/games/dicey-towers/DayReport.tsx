import { useTable } from "../../table/context";
import { ColumnHeads } from "../../ui/ColumnHeads";
import { counted } from "../../ui/words";
import { useReference } from "./context";
import styles from "./DayReport.module.css";
import { diceLeft, type Lack, lacks, targetOf } from "./standing";
import { type View, WISHES } from "./types";

/** Each blunder's round and cause, in words. */
export function useBlunderLines({ blunders }: View): string[] {
  const { named } = useTable();
  return blunders.map(({ round, cause }) =>
    round ? `Round ${round}: ${named(cause)}.` : "Made earlier.",
  );
}

function wordsFor(lack: Lack): string {
  if (lack === "not in sight") return "?";
  if (lack === 0) return "done";
  return lack === "no room" ? lack : `${lack} to go`;
}

function Wishes({ view }: { view: View }) {
  const reference = useReference();
  const rows = view.guests.map((guest) => ({ guest, wishes: lacks(guest, view.areas, reference) }));
  const open = rows.flatMap(({ wishes }) => wishes).filter((lack) => Number(lack) > 0);
  const numbers = open.reduce<number>((sum, lack) => sum + Number(lack), 0);
  return (
    <>
      {open.length > 0 && (
        <p>
          On the cards in sight, your guests lack at least <b>{counted(numbers, "number")}</b>.
        </p>
      )}
      <table>
        <ColumnHeads names={["Guest", ...WISHES]} />
        <tbody>
          {rows.map(({ guest, wishes }) => (
            <tr key={guest.name}>
              <th scope="row">{guest.name}</th>
              {wishes.map((lack, wish) => (
                <td key={WISHES[wish]} data-lack={lack}>
                  {wordsFor(lack)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>? is a card out of sight. Whether the room numbers agree is not checked.</small>
    </>
  );
}

/** The dice to come against the wishes in sight, the target, and what each blunder was for. */
export function DayReport({ view }: { view: View }) {
  const target = targetOf(view);
  const blunders = useBlunderLines(view);
  return (
    <div class={styles.dayReport}>
      <p>
        At most <b>{counted(diceLeft(view), "more number")}</b> can be written today
        {view.team && ", for all five guests"}.
      </p>
      {view.guests.length > 0 && view.areas.length > 0 && <Wishes view={view} />}
      {target !== undefined && (
        <p>
          The target is <b>{target}</b>
          {view.penalty > 0 && `, so after blunders the guests must give ${target + view.penalty}`}.
        </p>
      )}
      <h3>
        {counted(blunders.length, "blunder")}
        {view.penalty > 0 && `: ${counted(view.penalty, "point")} off`}
      </h3>
      <ul aria-label="Blunders">
        {blunders.map((line, number) => (
          <li key={number}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
