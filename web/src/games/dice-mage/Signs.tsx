import { Art, KEYWORDS, MARKS, STEP_ICONS, TRIGGER_ICONS } from "./Art";
import styles from "./Signs.module.css";
import type { Ability } from "./types";

/** What an ability does, as icons and figures. A step with a condition has a question mark. */
export const Steps = ({ ability }: { ability: Ability }) => (
  <>
    {ability.signs.map(({ does, figure, is_conditional, reaches_players }, index) => (
      <span key={index} class={styles.step}>
        <Art icon={KEYWORDS[does]?.icon ?? STEP_ICONS[does]} />
        {figure}
        {reaches_players && <Art icon={MARKS.player} />}
        {is_conditional && "?"}
      </span>
    ))}
  </>
);

/** When an ability works and what it does, for a card with no room for words. */
export const AbilitySigns = ({ ability }: { ability: Ability }) => (
  <span class={styles.ability} aria-hidden="true">
    {ability.watches && <Art icon={MARKS.watches} />}
    <Art icon={TRIGGER_ICONS[ability.when]} />
    <Steps ability={ability} />
  </span>
);
