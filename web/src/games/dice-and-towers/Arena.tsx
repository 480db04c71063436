import { useState } from "preact/hooks";
import type { Playback } from "../../table/useTimeline";
import { useFrames } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { prefersStillness } from "../../ui/preferences";
import { AimPad } from "./AimPad";
import styles from "./Arena.module.css";
import { distanceOf, releasedAt, restingAim, STEP_DEGREES } from "./aiming";
import { type Animation, hovering } from "./animation";
import { onJoint, onTower, onWreck } from "./camera";
import { LandingNote } from "./LandingNote";
import { dropLine, jointMarks } from "./marks";
import { centreOf } from "./poses";
import { Scene } from "./Scene";
import type { Solids } from "./solids";
import type { Stage } from "./stage";
import type { Aim, TowerEvent, View } from "./types";
import { useDrag, useKeys } from "./useControls";
import { useGliding, useGlidingCamera } from "./useGliding";
import type { OwnHand } from "./useHand";

interface Props {
  solids: Solids;
  view: View;
  stage: Stage;
  animation?: Animation;
  playback: Playback;
  /** The piece that hangs by the tower, between events. */
  held: number | null;
  /** Given while this player has the piece: as it comes up, is aimed, and is lowered. */
  hand?: OwnHand;
  isAiming: boolean;
  /** Where anybody else has it. With no aim it rests beside the tower. */
  watched?: Aim;
  /** A fall to study, with the tower standing again and the piece where it was let go. */
  missed?: TowerEvent;
  /** The placement that is playing, or else the one that is still worth a note. */
  landing?: TowerEvent;
  /** Whether the outcome of the placement that is playing may be said. */
  isTold: boolean;
}

/** All that moves: the tower, the camera and the piece in the hand. */
export function Arena(props: Props) {
  const { solids, view, stage, animation, playback, held, hand, isAiming, watched, landing } =
    props;
  const [orbit, setOrbit] = useState(0);
  const now = performance.now() / 1000;
  const holding = hand?.holding;
  holding?.seenFrom(orbit);

  const top = stage.pieces.at(-1);
  const dropped = top && props.missed?.drop && releasedAt(props.missed.drop, top);
  const aim = dropped ?? holding?.hangingAt(now) ?? watched ?? restingAim(orbit);
  // What is in the hand is drawn exactly where it is, since that is where it will land.
  const isExact = holding !== undefined && holding.phase !== "resting";
  const [[x = 0, y = 0, turn = 0], isSteady] = useGliding([aim.x, aim.y, aim.turn], 14);
  const hanging = isExact ? aim : { x, y, turn };
  const hovered = held === null ? undefined : hovering(stage, held, hanging, solids);

  const ms = prefersStillness() ? (animation?.stillAt ?? 0) : playback.elapsed();
  const hasPassed = (moment?: number) => moment !== undefined && ms >= moment;
  const pieces = animation?.pieces(ms, hanging) ?? [...stage.pieces, ...(hovered ? [hovered] : [])];
  const joint = hasPassed(animation?.marksAt) ? landing?.joint : undefined;
  const isReplay = joint !== undefined && animation?.fallsAt !== undefined;
  let framing = onTower(stage.summit, orbit);
  if (isReplay) framing = onJoint(joint, orbit);
  else if (stage.isFallen || hasPassed(animation?.fallsAt))
    framing = onWreck(
      stage.summit,
      orbit,
      pieces.map(({ pose }) => centreOf(pose)),
    );
  const [camera, isFramed] = useGlidingCamera(framing);

  const condition = isAiming ? holding?.conditionAt(now) : undefined;
  const isPlaying = animation !== undefined && !prefersStillness();
  useFrames(!isFramed || !isSteady || condition !== undefined || isPlaying);

  const aimed = isAiming ? hand : undefined;
  useKeys(aimed, camera.orbit);
  const drag = useDrag({
    hand: aimed,
    isComing: hand !== undefined && holding?.phase !== "released",
    orbit: camera.orbit,
    onOrbit: (degrees) => setOrbit((before) => before + degrees),
  });

  const isOver = distanceOf(hanging) < solids.reach;
  const isPadShown = !animation && held !== null;
  const marked = joint ?? props.missed?.joint;
  const lines = marked
    ? jointMarks(marked)
    : hovered && !animation && isOver
      ? dropLine(hovered, stage)
      : [];
  return (
    <>
      <div
        class={aimed ? `${styles.stage} ${styles.aiming}` : styles.stage}
        data-part="stage"
        data-repeats
        {...drag}
        onWheel={(event) =>
          aimed?.change(event, (now) =>
            holding?.turnBy(Math.sign(event.deltaY) * -STEP_DEGREES, now),
          )
        }
      >
        <Scene solids={solids} pieces={pieces} camera={camera} lines={lines} />
      </div>
      <button
        type="button"
        class="round"
        data-part="orbit"
        data-repeats
        aria-label="Look from another side"
        onClick={() => setOrbit(orbit + 45)}
      >
        <Icon name="orbit" />
      </button>
      {isPadShown && view.aiming && top && (
        <AimPad
          solids={solids}
          view={view}
          aiming={view.aiming}
          top={top}
          shape={held}
          hanging={hanging}
          orbit={camera.orbit}
          hand={aimed}
          condition={condition}
          isMiss={!!dropped}
        />
      )}
      {landing && !isPadShown && (animation?.tellsAt === undefined || props.isTold) && (
        <LandingNote event={landing} view={view} isReplay={isReplay && !prefersStillness()} />
      )}
    </>
  );
}
