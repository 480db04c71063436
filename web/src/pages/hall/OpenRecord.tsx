import { openPage } from "../../session/address";
import { momentPath } from "../../session/moments";
import { FILE_KIND } from "../../session/results/result";
import { api } from "../../transport/requests";
import { useAction } from "../../ui/hooks";
import { Problem } from "../../ui/Problem";
import styles from "./OpenRecord.module.css";

/** Uploads a saved record, and opens its replay. */
export function OpenRecord() {
  const { run, problem, isBusy } = useAction();
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Cleared, so that the same file can be picked again once it is mended.
    input.value = "";
    if ((await file.slice(0, 100).text()).includes(FILE_KIND))
      throw new Error("That file holds all your games. Merge it under Your record.");
    const { id } = await api.openRecord(file);
    // From the first seat, since a spectator sees no hand and none of the hotel.
    openPage(momentPath(id, 0, 0));
  }
  return (
    <div class={styles.openRecord}>
      <label class="button quiet">
        {isBusy ? "Reading the record" : "Replay a saved record"}
        <input
          class="unseen"
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => run(() => open(currentTarget))}
        />
      </label>
      <Problem text={problem} />
    </div>
  );
}
