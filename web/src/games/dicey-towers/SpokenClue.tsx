import { LegalButton } from "./Moves";
import { Speech } from "./Speech";
import styles from "./SpokenClue.module.css";
import type { Team } from "./types";
import type { Moment } from "./useMoment";
import { CrossedWords } from "./Words";

/** For the curtain of a shared device: all that is needed to say a clue, and to call it a blunder. */
export function SpokenClue({ moment, team }: { moment: Moment; team: Team }) {
  const { view, told, legal } = moment;
  if (!team.clue || !view.die) return null;
  return (
    <div class={styles.spokenClue}>
      <Speech clue={{ ...team.clue, value: view.die }} isSpoken />
      <CrossedWords team={team} told={told} />
      <LegalButton move="blunder" legal={legal}>
        Call a blunder
      </LegalButton>
    </div>
  );
}
