import { PipDie } from "../../ui/PipDie";
import { Coin } from "./Art";
import styles from "./Dice.module.css";
import { COIN_NAMES, type Player } from "./types";

const DICE_ON_ONE_LINE = 7;
const BLANK = ["#d5d9cf", "#4a564f"];
const FACES: Record<string, [face: string, pips: string]> = {
  gold: ["#e9bd55", "#2a1a10"],
  B: ["#4a4552", "#fff"],
  R: ["#c23a2c", "#fff"],
  U: ["#2c6ca3", "#fff"],
  G: ["#2f7a3c", "#fff"],
  W: ["#fff", "#2a1a10"],
  P: ["#7a3fb0", "#fff"],
  O: ["#b4540a", "#fff"],
};

/** One face of a die, in the colour of what it pays. Face 0 is a die that has yet to be rolled. */
export function FaceDie({ face, pays }: { face: number; pays: string }) {
  const [colour, pips] = FACES[pays] ?? BLANK;
  return (
    <svg
      class={styles.faceDie}
      viewBox="-20 -20 40 40"
      role="img"
      aria-label={face ? `${face}: ${COIN_NAMES[pays] ?? "nothing"}` : "A die"}
      style={{ background: colour }}
    >
      <PipDie x={0} y={0} size={40} value={face} face={colour} pips={pips} />
      {!face && (
        <text y="9" fill={pips} font-size="26" font-weight="800" text-anchor="middle">
          ?
        </text>
      )}
    </svg>
  );
}

/** A player's dice as they lie, from their roll until the turn ends. */
export function RestingDice({ player, isRolled }: { player: Player; isRolled: boolean }) {
  const dice = Array.from({ length: player.dice }, (_, n) => (isRolled && player.roll[n]) || 0);
  const lines = dice.length > DICE_ON_ONE_LINE ? 2 : 1;
  return (
    <div
      class={styles.resting}
      data-part="dice"
      style={{ "--lines": lines, "--columns": Math.ceil(dice.length / lines) }}
    >
      {dice.map((face, index) => (
        <span key={index} data-idle={(face && !player.faces[face - 1]) || undefined}>
          <FaceDie face={face} pays={player.faces[face - 1] ?? ""} />
        </span>
      ))}
    </div>
  );
}

/** The face that ends on top, the one under it, and then the four round the sides, in pairs. */
function sidesOf(top: number): number[] {
  const others = [1, 2, 3].filter((low) => low !== top && low !== 7 - top);
  return [top, ...others].flatMap((face) => [face, 7 - face]);
}

/** A roll: large dice tumble onto the table, and each one that pays shows its coin. */
export function TumblingDice({ dice, faces }: { dice: number[]; faces: string[] }) {
  const lines = Math.ceil(dice.length / 5);
  return (
    <div
      class={styles.roll}
      data-part="roll"
      aria-hidden="true"
      style={{ "--lines": lines, "--columns": Math.ceil(dice.length / lines) }}
    >
      {dice.map((top, index) => {
        const pays = faces[top - 1];
        return (
          <span
            key={index}
            class={styles.thrown}
            style={{ "--luck": ((index * 7 + top * 3) % 9) - 4 }}
          >
            <span class={styles.cube}>
              {sidesOf(top).map((face) => (
                <span key={face}>
                  <FaceDie face={face} pays={faces[face - 1] ?? ""} />
                </span>
              ))}
            </span>
            {pays && (
              <span class={styles.payment} data-pays={pays}>
                <Coin kind={pays}>{pays === "gold" ? 1 : undefined}</Coin>
              </span>
            )}
          </span>
        );
      })}
    </div>
  );
}
