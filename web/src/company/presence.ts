import type { BoardTools } from "../board/context";

const STAND_INS = { away: "a bot is playing", late: "out of time", left: "resigned" };

/** Why somebody is not at the table just now, if they are not. */
export function absence({ table, link }: BoardTools, person: number): string | undefined {
  const standIn = table.seats.find((seat) => seat.person === person)?.stand_in;
  if (table.people[person]?.has_left) return "left";
  if (standIn) return STAND_INS[standIn];
  const isAway = link.isUp && person !== table.person && link.here?.includes(person) === false;
  return isAway ? "away" : undefined;
}
