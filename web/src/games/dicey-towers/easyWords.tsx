/** The setting under which the chips and the phrasebook find a way round a crossed-out word. */
import { useEffect } from "preact/hooks";
import { storage } from "../../session/storage";
import { useTable } from "../../table/context";
import { isGuided } from "../../table/lesson/guided";
import { usePreference } from "../../ui/preferences";
import { Toggle } from "../../ui/Toggle";
import styles from "./Words.module.css";

const EASY_WORDS = "easy words";

/** It is on for a browser's first game, and in the lesson. */
export function useEasyWords(): boolean {
  const { id } = useTable();
  return usePreference(EASY_WORDS, true)[0] || isGuided(id);
}

/** For a finished game: turns the setting off after the first, unless the player has chosen. */
export function useEndOfEasyWords(isTeam: boolean): void {
  const { id, table, replay } = useTable();
  const hasPlayed = isTeam && table.seat !== null && !isGuided(id) && !replay;
  useEffect(() => {
    if (hasPlayed && storage.preference(EASY_WORDS) === undefined)
      storage.setPreference(EASY_WORDS, false);
  }, [hasPlayed]);
}

export function EasyWordsSwitch() {
  const { id } = useTable();
  const [isOn, setIsOn] = usePreference(EASY_WORDS, true);
  if (isGuided(id)) return null;
  return (
    <p class={styles.easyWords}>
      <Toggle isOn={isOn} onChange={setIsOn}>
        Easy words
      </Toggle>
      <small>
        {isOn
          ? "On: when a word is crossed out, the buttons offer another that means the same."
          : "Off: when a word is crossed out, finding another is up to you. Type what you like."}
      </small>
    </p>
  );
}
