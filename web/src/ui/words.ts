import type { SeatView } from "../api/types";

/** Puts each player's own name where the engine says "Player 2". */
export function withNames(text: string, seats: SeatView[]): string {
  return text.replace(/\bPlayer (\d)\b/g, (whole, number) => {
    const name = seats[Number(number) - 1]?.name;
    if (!name) return whole;
    // Isolated, so that a right-to-left name cannot reorder the sentence around it.
    return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
  });
}

export const titled = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1).replaceAll("-", " ");

export function playerCount(players: number[]): string {
  return players.length > 1
    ? `${players[0]} to ${players.at(-1)} players`
    : `${players[0]} players`;
}
