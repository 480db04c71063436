import clsx from "clsx";
import { useState } from "preact/hooks";
import { isOnTelevision } from "../../session/address";
import { useTable } from "../../table/context";
import { SeatMark } from "../../table/SeatMark";
import { Icon, IconButton } from "../../ui/Icon";
import { withExpansions } from "../workshop/Changes";
import { People } from "./People";
import { Switches } from "./Switches";
import styles from "./TopBar.module.css";

/** The way out, the table's name, the seats and the switches, in one line. */
export function TopBar({ onSlot }: { onSlot(slot: HTMLElement | null): void }) {
  const { game, table, isShared } = useTable();
  const [showsPeople, setShowsPeople] = useState(false);
  const hasStarted = table.status !== "lobby";
  const expansions = withExpansions(table.expansions);
  const isWatching = hasStarted && table.seat === null && !isShared && !isOnTelevision;
  return (
    <header class={styles.topBar}>
      <a class={clsx(styles.home, "button quiet")} href="./" aria-label="Hall" title="Hall">
        <Icon name="hall" />
      </a>
      <div class={styles.tableName}>
        <h1>{game.title}</h1>
        {table.practice && <span class="chip">Practice</span>}
        {table.challenge?.kind === "daily" && !table.practice && (
          <span class="chip">Day’s deal</span>
        )}
        {expansions && (
          <span class={clsx("chip", styles.expansions)} title={expansions}>
            {expansions}
          </span>
        )}
        {isWatching && <span class="chip">Watching</span>}
      </div>
      <ul class={styles.seatChips} aria-label="Players">
        {hasStarted &&
          table.seats.map(({ name }, seat) => (
            <li key={seat} class={table.to_move.includes(seat) ? "chip lit" : "chip"}>
              <SeatMark table={table} seat={seat} />
              <bdi>{name}</bdi>
              {seat === table.seat && " (you)"}
            </li>
          ))}
      </ul>
      <div ref={onSlot} class={styles.slot} />
      {hasStarted && (
        <IconButton
          icon="people"
          label="People at the table"
          onClick={() => setShowsPeople(true)}
        />
      )}
      <Switches />
      {showsPeople && <People onClose={() => setShowsPeople(false)} />}
    </header>
  );
}
