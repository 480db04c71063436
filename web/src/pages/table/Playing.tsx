import { useEffect, useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { useTable } from "../../table/context";
import { useBestResultEarly } from "../../table/daily/useDay";
import { Frame } from "../../table/Frame";
import { TeachingContext } from "../../table/lesson/LessonNote";
import { useLesson } from "../../table/lesson/useLesson";
import { Actions } from "../../table/text-board/Actions";
import { TextBoard } from "../../table/text-board/TextBoard";
import { api } from "../../transport/requests";
import { useLoaded } from "../../ui/hooks";
import { useTextBoard } from "./useTextBoard";

const RETRY_MS = 2000;

/** The game's own table if it has one. The text board stands in for as long as that fails to load. */
export function Playing() {
  const { id, table, game, session, sharing, replay } = useTable();
  const [wantsText] = useTextBoard();
  const loadTable = wantsText ? undefined : partsOf(table.game).loadTable;
  const [attempt, setAttempt] = useState(0);
  const [loaded, problem] = useLoaded(
    async () => loadTable && Promise.all([loadTable(), api.reference(table.game, table.pack)]),
    `${wantsText} ${attempt}`,
  );
  useEffect(() => {
    if (!problem) return;
    const timer = setInterval(() => setAttempt((count) => count + 1), RETRY_MS);
    return () => clearInterval(timer);
  }, [problem]);
  // The text board costs the hall more than the move itself, so it is fetched only while shown.
  const showsText = !loadTable || !!problem;
  useEffect(() => session.setNeedsBoard(showsText), [showsText]);
  useBestResultEarly();
  const lesson = useLesson();
  const teaching = lesson && { ...lesson, isText: showsText };
  if (showsText) {
    const { board } = table;
    if (!board) return null;
    return (
      <TeachingContext.Provider value={teaching}>
        <Frame moves={<Actions board={board} />}>
          <TextBoard sections={board.sections} />
        </Frame>
      </TeachingContext.Provider>
    );
  }
  if (!loaded) return null;
  const [{ Table }, reference] = loaded;
  // Nothing that one player had open may be left for the next.
  const eyes = sharing && game.has_secrets && !replay ? table.seat : null;
  return (
    <TeachingContext.Provider value={teaching}>
      <Table key={eyes} id={id} table={table} reference={reference} />
    </TeachingContext.Provider>
  );
}
