import { useLayoutEffect, useState } from "preact/hooks";
import { partsOf } from "../../games/registry";
import { markSolved } from "../../session/results/store";
import { type Text, withNames } from "../../session/text";
import { TableContext, type TableTools } from "../../table/context";
import { api } from "../../transport/requests";
import { useLoaded } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { usePersistentStorage } from "../../ui/usePersistentStorage";
import { Banners } from "../table/Banners";
import { Playing } from "../table/Playing";
import page from "../table/TablePage.module.css";
import { useSession } from "../table/useSession";
import { usePuzzle } from "./context";
import { PuzzleBar } from "./PuzzleBar";
import { FailedButtons, PuzzleVerdict, SolvedButtons } from "./PuzzleEnding";
import { SettingUp } from "./SettingUp";
import { Steps } from "./Steps";

/** An attempt at a puzzle, or a table with no seat that shows its solution. */
export function PuzzleTable({ id }: { id: string }) {
  const { game, puzzle } = usePuzzle();
  const session = useSession(id, [game]);
  const [barSlot, setBarSlot] = useState<HTMLElement | null>(null);
  const [isLookingBack, setIsLookingBack] = useState(false);
  const table = session.shown;
  const isSolution = table?.seat === null;
  const isWon = !!table?.outcome?.winners.includes(0);
  const needsSteps = !!table?.outcome && (isSolution || !isWon);
  const [walkthrough, problem] = useLoaded(
    async () => (needsSteps ? api.walkthrough(id) : undefined),
    String(needsSteps),
  );
  useLayoutEffect(() => {
    if (isWon && !isSolution) markSolved(game.name, puzzle.id);
  }, [isWon]);
  usePersistentStorage(isWon);

  if (session.refusal) return <Notice text={session.refusal.message} isFinal />;
  if (isSolution && problem) return <Notice text={problem} isFinal />;
  if (!table?.view || (isSolution && !walkthrough)) return <SettingUp />;
  const buttons = isWon ? (
    <SolvedButtons />
  ) : (
    <FailedButtons
      walkthrough={walkthrough}
      problem={problem}
      onLookBack={() => setIsLookingBack(true)}
    />
  );
  const tools: TableTools = {
    id,
    token: session.token,
    // The game's own hint would play the puzzle. The bar has a gentler one.
    game: { ...game, has_hint: false },
    table,
    session,
    named: (text: Text) => withNames(text, table),
    isShared: false,
    barSlot,
    showMoment: () => setIsLookingBack(true),
    partsOf,
    puzzle: { verdict: <PuzzleVerdict isSolved={isWon} />, buttons },
  };
  return (
    <TableContext.Provider value={tools}>
      <div class={page.tablePage}>
        <PuzzleBar onSlot={setBarSlot} />
        <Banners />
        {walkthrough && (isSolution || isLookingBack) ? <Steps {...walkthrough} /> : <Playing />}
      </div>
    </TableContext.Provider>
  );
}
