import { useState } from "preact/hooks";
import { pageAddress } from "../../session/address";
import type { Results } from "../../session/results/result";
import { type Place, storage } from "../../session/storage";
import { api } from "../../transport/requests";
import { hasServer } from "../../transport/site";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { Problem } from "../../ui/Problem";
import { useResults } from "../results/useResults";
import { GameBox } from "./GameBox";
import styles from "./HallPage.module.css";
import { OfflineNote } from "./OfflineNote";
import { OpenRecord } from "./OpenRecord";
import { Today } from "./Today";
import { YourGames, YourGroups } from "./YourGames";

/** Lessons alone leave somebody a newcomer, who may want the next game's lesson. */
function hasPlayedHere({ games, puzzles }: Results): boolean {
  const isGame = ({ token, settings, puzzle }: Place) =>
    token && !puzzle && !settings?.options?.position;
  return (
    puzzles.length > 0 ||
    games.some(({ isPractice }) => !isPractice) ||
    storage.tables().map(storage.place).some(isGame)
  );
}

/**
 * The front page. A newcomer sees the boxes first. Somebody who has played here sees the games that
 * wait for them, then what is on today, and then the boxes.
 */
export function HallPage() {
  const [games, problem] = useLoaded(api.games);
  const { results, tables, endedUnseen, warning } = useResults();
  // Decided once, so that nothing that happens in another tab rearranges the page.
  const [hasPlayed] = useState(() => hasPlayedHere(results));
  const today = games && <Today games={games} results={results} />;
  const yours = games && { games, tables, endedUnseen };
  const recordLink = (
    <a class="button" href={pageAddress("record")}>
      <Icon name="graph" />
      Your record
    </a>
  );
  return (
    <main class={styles.hall} data-scrolls data-returning={hasPlayed || undefined}>
      <header>
        <div>
          <h1>dicehall</h1>
          {!hasPlayed && (
            <p>
              Pick a box. Bots fill any empty seat, and friends{" "}
              {hasServer ? "join by a link" : "can share this screen"}.
            </p>
          )}
        </div>
        {hasPlayed ? recordLink : <NameField />}
      </header>
      <Problem text={problem || (hasPlayed ? warning : "")} />
      {yours && <YourGames {...yours} />}
      {hasPlayed && today && (
        <>
          {today}
          <header>
            <h2>Pick a box</h2>
            <NameField />
          </header>
        </>
      )}
      <div class={styles.boxes}>
        {games?.map((game) => (
          <GameBox key={game.name} game={game} />
        ))}
      </div>
      {!hasPlayed && today}
      {yours && <YourGroups {...yours} />}
      <div class={styles.files}>
        {!hasPlayed && recordLink}
        <OpenRecord />
      </div>
      <footer>
        {!hasServer && <OfflineNote />}
        An unofficial implementation. The games and their names belong to their owners. Card icons
        are from game-icons.net, under CC BY 3.0.
      </footer>
    </main>
  );
}
