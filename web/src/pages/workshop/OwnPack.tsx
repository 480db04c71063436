import { useState } from "preact/hooks";
import { type Draft, type OwnPack, storage } from "../../session/storage";
import styles from "./OwnPack.module.css";

/** Leaves the draft's expansions in the Workshop, with none of them in use. */
export const putAway = ({ expansions }: Draft): Draft => ({
  expansions: expansions.map((it) => ({ ...it, isOn: false })),
});

/** The edited cards that this browser's new tables of a game use, and the ways to change them. */
export function useOwnPack(game: string) {
  const [pack, setPack] = useState(() => storage.pack(game));
  function choose(chosen?: OwnPack): void {
    storage.setPack(game, chosen);
    setPack(chosen);
  }
  function drop(): void {
    storage.setDraft(game, putAway(storage.draft(game)));
    choose(undefined);
  }
  return [pack, choose, drop] as const;
}

export function PackInUse({ pack, onDrop }: { pack: OwnPack; onDrop(): void }) {
  return (
    <p class={styles.packInUse}>
      <span>
        Your tables use <b>{pack.name}</b>.
      </span>
      <button type="button" class="quiet" onClick={onDrop}>
        Back to the usual game
      </button>
    </p>
  );
}
