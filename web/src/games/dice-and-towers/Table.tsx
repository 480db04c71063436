import { useEffect, useMemo, useState } from "preact/hooks";
import { useTable } from "../../table/context";
import { Frame } from "../../table/Frame";
import type { TableProps } from "../../table/parts";
import { type Playback, useTimeline } from "../../table/useTimeline";
import { prefersStillness } from "../../ui/preferences";
import { Arena } from "./Arena";
import { CENTRED } from "./aiming";
import { type Animation, animationOf } from "./animation";
import { Gauges } from "./Gauges";
import { GoalGauge } from "./GoalGauge";
import { HandMoves, Moves } from "./Moves";
import { aimingPrompt, captionOf, isRoll, landingIn, soundOf } from "./narration";
import { Results } from "./Results";
import { Scorekeeper } from "./Scorekeeper";
import { ScoreSheet } from "./ScoreSheet";
import { scriptFor } from "./script";
import { Solids } from "./solids";
import { isFall } from "./stage";
import styles from "./Table.module.css";
import { Tally } from "./Tally";
import { DieDie, Tray } from "./Tray";
import { BANNER, type Reference, type TowerEvent, type View } from "./types";
import { useHand, useWatchedAim } from "./useHand";
import { SAFE_DICE, useRoll } from "./useRoll";

/** Whether the placement that is playing has gone far enough for its outcome to be plain. */
function useIsTold(animation: Animation | undefined, playback: Playback): boolean {
  const [told, setTold] = useState<Animation>();
  useEffect(() => {
    if (animation?.tellsAt === undefined) return;
    const ms = prefersStillness() ? 0 : animation.tellsAt - playback.elapsed();
    const timer = setTimeout(() => setTold(animation), ms / playback.speed);
    return () => clearTimeout(timer);
  }, [animation, playback.speed]);
  return animation !== undefined && told === animation;
}

/** Physics and odds modes: the game's events, played out one at a time on the felt. */
function Felt({ table, view, solids }: TableProps & { view: View; solids: Solids }) {
  const { session } = useTable();
  const events = table.events as TowerEvent[];
  const { picture: stage, event, playback } = useTimeline(scriptFor(solids));
  const animation = useMemo(
    () => event && animationOf(stage, event, solids),
    [playback.shown, event !== undefined],
  );
  useEffect(() => {
    const sound = event && soundOf(event);
    const timer = sound && setTimeout(sound, (animation?.landsAt ?? 0) / playback.speed);
    return () => clearTimeout(timer);
  }, [animation]);
  const isTold = useIsTold(animation, playback);

  const { roll, isPlacing } = useRoll(view);
  const isMyMove = !event && !isPlacing && table.legal.length > 0;
  const [bannerFor, setBannerFor] = useState<string | null>();
  const holdsBanner = isMyMove && bannerFor === table.decision;
  const isAiming = isMyMove && view.aiming !== null && (view.held !== null || holdsBanner);
  const played = events.slice(0, playback.shown);
  const retries = played.filter(({ type }) => type === "retry").length;
  const piece = `${stage.turnsTaken} ${stage.pieces.length} ${retries} ${session.cuts}`;
  const hand = useHand(piece, stage, view, isAiming, solids.reach);
  const watched = useWatchedAim(piece);
  const isBannerUp = holdsBanner || (!event && watched !== undefined && view.aiming !== null);
  const held = stage.held ?? (isBannerUp ? BANNER : null);

  const playing = stage.turnsTaken % view.players.length;
  const isOwnTurn = playing === table.seat;
  const isAimed = view.mode === "physics" && (stage.pieces.length >= SAFE_DICE || held === BANNER);
  const hasPiece =
    isAiming ||
    hand.holding.phase === "released" ||
    (isAimed && isOwnTurn && event !== undefined && (stage.held !== null || isRoll(event)));

  const begun = events.slice(0, playback.shown + 1);
  const rolls = begun.filter(isRoll);
  const chosen = event?.type === "shape" ? (event.shape ?? null) : stage.held;
  const out = [...stage.pieces.map(({ shape }) => shape), ...(chosen ? [chosen] : [])];
  const prompt = event && (isTold ? event.marked : captionOf(event, playing, isOwnTurn));
  // T28: the tower is back as it was, to show how the last die was let go.
  const missed = view.goal && !event ? played.findLast(isFall) : undefined;
  const { phase, grip, sways } = hand.holding;

  const moves = isAiming ? (
    <HandMoves hand={hand} onDropBanner={holdsBanner ? () => setBannerFor(undefined) : undefined} />
  ) : (
    isMyMove && (
      <Moves
        view={view}
        legal={table.display?.moves ?? []}
        onRoll={roll}
        onHoldBanner={() => setBannerFor(table.decision)}
      />
    )
  );
  return (
    <Frame
      playback={playback}
      prompt={prompt ?? (isAiming ? aimingPrompt(hand, held, !!view.goal) : undefined)}
      // A replay is long enough that its own player may want to skip it.
      isOwnShow={isOwnTurn && !(isTold && event?.joint && isFall(event))}
      isIdle={isPlacing}
      picks={{ holdsBanner, hand: { phase, grip, sways, isDragged: hand.isDragged } }}
      moves={moves}
    >
      {table.outcome && !event && !view.goal ? (
        <Results table={table} view={view} solids={solids} />
      ) : (
        <section class={styles.towers} data-part="towers" aria-label="The table">
          <Arena
            solids={solids}
            view={view}
            stage={stage}
            animation={animation}
            playback={playback}
            held={held}
            hand={hasPiece && !missed ? hand : undefined}
            isAiming={isAiming}
            missed={missed}
            watched={watched ?? (isAimed ? undefined : CENTRED)}
            landing={landingIn(stage.isFallen ? played : begun, table.seat)}
            isTold={isTold}
          />
          {view.goal ? (
            <GoalGauge goal={view.goal} stage={stage} />
          ) : (
            <>
              <Gauges view={view} stage={stage} />
              <ScoreSheet table={table} view={view} turnsTaken={stage.turnsTaken} />
            </>
          )}
          {event?.type === "scored" && !stage.isFallen && (
            <Tally solids={solids} stage={stage} event={event} playback={playback} />
          )}
          <div class={styles.supply}>
            <DieDie shows={rolls.at(-1)?.shape ?? stage.held ?? 20} rolls={rolls.length} />
            <Tray solids={solids} view={view} out={out} chosen={chosen} />
          </div>
        </section>
      )}
    </Frame>
  );
}

/** The table of Dice & Towers, in whichever mode it is played. */
export function Table(props: TableProps) {
  const { table, reference } = props;
  const solids = useMemo(() => new Solids(reference as Reference), [reference]);
  const view = table.view as View;
  if (view.mode !== "scorekeeper") return <Felt {...props} view={view} solids={solids} />;
  return (
    <Frame>
      {table.outcome ? (
        <Results table={table} view={view} solids={solids} />
      ) : (
        <Scorekeeper table={table} view={view} solids={solids} />
      )}
    </Frame>
  );
}
