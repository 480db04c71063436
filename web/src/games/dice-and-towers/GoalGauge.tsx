import styles from "./Gauges.module.css";
import type { Stage } from "./stage";

/** T28: how high the tower is, and how high it must get. */
export function GoalGauge({ goal, stage }: { goal: number; stage: Stage }) {
  const height = stage.pieces.length;
  return (
    <div class={styles.gauges} data-part="gauges">
      <dl>
        <div>
          <dt>Height</dt>
          <dd>{height}</dd>
        </div>
        <div class={styles.lit}>
          <dt>Goal</dt>
          <dd>{goal}</dd>
        </div>
      </dl>
      <div class={styles.next}>
        <div class={styles.ladder} aria-hidden="true">
          {Array.from({ length: goal }, (_, step) => (
            <i key={step} class={step < height ? styles.lit : undefined} />
          ))}
        </div>
        <small>{height < goal ? `${goal - height} more to save it` : "It stands"}</small>
      </div>
    </div>
  );
}
