import styles from "./Puzzle.module.css";

/** Bare felt between one table and the next, with words only if the wait is long enough to read. */
export function SettingUp() {
  return (
    <main class={styles.settingUp}>
      <p role="status">Setting up the table.</p>
    </main>
  );
}
