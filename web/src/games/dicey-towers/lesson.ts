/** The guided day: asking for a guest's wishes, writing for a teammate, passing, junk and erasing. */
import type { Note, Seen } from "../../table/lesson/note";
import { counted } from "../../ui/words";
import { may, offered } from "./context";
import { drawingOf, spotOf } from "./layout";
import { meaningsOf, squaresMeant, wordFor } from "./lessonWords";
import type { HotelEvent, Move, Reference, View } from "./types";
import type { Picks } from "./useMoment";

type Sight = Seen<View, Move, HotelEvent, Picks, Reference>;

/** A number that one of the learner's guests lacks in the position of `starters.ts`. */
interface Wish {
  /** The cue of the wish on the guest's card. */
  about: string;
  area: string;
  /** The dice that would do, the best first. */
  dice: number[];
  /** The meanings of its clue in one word, in two, and so on. */
  clues: string[][];
  says: string;
  /** What there is to learn while the clue is put together. */
  ofTheClue(limit: string): string;
}

const MEAL: Wish = {
  about: "Abbott Meal",
  area: "dining",
  dice: [4],
  clues: [["Dining Room"], ["2", "Bottom"], ["Dining Room", "2", "Bottom"]],
  says: "Guests wish for numbers in the hotel, and only a teammate may write yours. Abbott's meal lacks a 4.",
  ofTheClue: (limit) => `It goes at table 2, south. The lowest black die allows ${limit}.`,
};
const DRINK: Wish = {
  about: "Abbott Drink",
  area: "bar",
  dice: [4, 2, 5, 6, 3],
  clues: [["Bar"], ["Bar", "1"]],
  says: "A drink is a full glass. Abbott's must add up to 5 to 10, and glass 1 has only a 3.",
  ofTheClue: () => "Black dice cross out words, and saying a crossed word is a blunder.",
};
const BAGS: Wish = {
  about: "Okafor Bags",
  area: "checkin",
  dice: [3],
  clues: [["Check-In"], ["Check-In", "5"]],
  says: "Okafor wants two equal bags, and cart 5 has only one, a 3.",
  ofTheClue: () => "A cart fills from the bottom, so the clue needs no square.",
};
/** Why the teammate wants a number on each card. */
const WRITING: Record<string, string> = {
  checkin: "A cart's tag gives its guest a room number.",
  rooms: "A room must match its guest's pattern, empty squares and all.",
  dining: "A table must match its guest's meal, with their room number in the centre.",
  bar: "A glass must be full, with its guest's room number on the coaster.",
};

const cardOf = ({ areas }: View, area: string) => areas.find((card) => card.area === area);
const clueFor = ({ clues }: Wish, limit: number) => clues[limit - 1] ?? clues.at(-1) ?? [];

/** The learner cannot see the teammate's cards, so a wish is settled once it was rightly asked for. */
function isAskedFor({ events, reference }: Sight, wish: Wish): boolean {
  return events.some(({ type, seat, value = 0, limit = 0, words = [] }) => {
    if (type !== "clue" || seat !== 0 || !wish.dice.includes(value)) return false;
    const said = meaningsOf(reference, words);
    return clueFor(wish, limit).every((meaning) => said.includes(meaning));
  });
}

function giving(seen: Sight, die: number, says: string, wish?: Wish): Note {
  const { view, reference, picks, isText } = seen;
  const limit = view.black[0] ?? 0;
  const words = (wish ? clueFor(wish, limit) : []).map((meaning) =>
    wordFor(reference, view.team?.crossed ?? [], meaning),
  );
  const clue = words.join(" ");
  const note = (says: string, asks: string, ...cues: string[]): Note => ({
    says,
    task: { asks, move: `give ${die} to p2: ${clue}`, cues, about: wish?.about },
  });
  if (isText)
    return note(
      says,
      `Choose the ${die}, type ${clue ? `“${clue}”` : "no clue"} and press Give.`,
      "give",
    );
  if (picks.isErasing) return note("Nothing needs erasing now.", "Press Do not erase.", "erase");
  const picked = view.white[picks.white ?? (view.white.length === 1 ? 0 : -1)];
  // On a phone the words take the place of the dice, until Back is pressed.
  if (picked !== die)
    return note(says, `${picked ? "Change to" : "Tap"} the white ${die}.`, `white ${die}`, "back");

  const typed = picks.clue?.toLowerCase().match(/\S+/g) ?? [];
  const ofTheClue = wish?.ofTheClue(counted(limit, "word")) ?? says;
  // A word that is half typed is no slip.
  if (!clue.startsWith(typed.join(" "))) {
    const wanted = clue ? `The clue that you want is “${clue}”.` : "Junk is given in silence.";
    return note(wanted, "Take back the last word.", "unsay");
  }
  const next = words.find((word, index) => word !== typed[index]);
  if (next) {
    // The last die is picked already, so its wish has not been told yet.
    const lead = view.white.length === 1 && !typed.length ? says : ofTheClue;
    return note(lead, `Tap the words “${clue}”.`, `word ${next}`);
  }
  const ready = wish ? "Your teammate will write it where they think you meant." : says;
  return note(ready, "Press Give.", "give");
}

function wishing(seen: Sight, wish: Wish): Note | undefined {
  const die = wish.dice.find((die) => offered(seen.legal, "give", "die").includes(die));
  if (!die || cardOf(seen.view, wish.area) || isAskedFor(seen, wish)) return undefined;
  return giving(seen, die, wish.says, wish);
}

/** How far the closet's row and column through a square are over their maximums, with more in it. */
function excess({ view, reference }: Sight, square: string, more = 0): number {
  const held = cardOf(view, "closet")?.squares ?? {};
  const sumOf = (line: string[]) => line.reduce((sum, other) => sum + (held[other] ?? 0), more);
  return drawingOf(reference, "closet")
    .limits.filter(({ squares }) => squares.includes(square))
    .reduce((over, { squares, most }) => over + Math.max(sumOf(squares) - most, 0), 0);
}

function onSquare(seen: Sight, says: string, verb: string, square: string): Note {
  const { reference, picks, isText } = seen;
  const [move, name] = [`${verb} ${square}`, reference.squares[square]];
  const { area, unit } = spotOf(reference, square) ?? {};
  if (verb === "write" && picks.square === square)
    return { says, task: { asks: "Press Write to ink it in.", move, cues: ["write"] } };
  const asks = `${isText ? "Press" : "Tap"} ${name}${verb === "erase" ? " to erase it" : ""}.`;
  return {
    says,
    task: { asks, move, cues: [move, `unit ${unit}`, `tab ${area}`, "back"] },
  };
}

function erasing(seen: Sight): Note | undefined {
  const squares = cardOf(seen.view, "closet")?.squares ?? {};
  const [worst] = offered(seen.legal, "erase", "square")
    .filter((square) => square in squares && excess(seen, square) > 0)
    .sort((a, b) => (squares[b] ?? 0) - (squares[a] ?? 0));
  const says = "A closet line over its maximum is a blunder. You may erase in place of giving.";
  return worst ? onSquare(seen, says, "erase", worst) : undefined;
}

/** The highest white die that no wish is waiting for, or else any. */
function spareDie(seen: Sight): number {
  const wanted = [MEAL, DRINK, BAGS].filter((wish) => !isAskedFor(seen, wish));
  const dice = seen.view.white.toSorted((a, b) => b - a);
  return dice.find((die) => !wanted.some((wish) => wish.dice[0] === die)) ?? dice[0] ?? 0;
}

function acting(seen: Sight): Note {
  const planned =
    wishing(seen, MEAL) ?? erasing(seen) ?? wishing(seen, DRINK) ?? wishing(seen, BAGS);
  if (planned) return planned;
  if (may(seen.legal, "give"))
    return giving(seen, spareDie(seen), "You need none of these dice, so give one away as junk.");
  const [square = ""] = offered(seen.legal, "erase", "square");
  return onSquare(seen, "Your teammate has no empty square.", "erase", square);
}

function writing(seen: Sight): Note {
  const { view, legal, reference } = seen;
  const [free, words, die] = [
    offered(legal, "write", "square"),
    view.team?.clue?.words ?? [],
    view.die ?? 0,
  ];
  const meant = squaresMeant(reference, words, free);
  // Where a clue names no square, a cart or a glass fills from the bottom.
  const square = meant.find((square) => spotOf(reference, square)?.place !== "0") ?? meant[0];
  if (square) {
    const why =
      meant.length > 1
        ? "That leaves you a choice."
        : WRITING[spotOf(reference, square)?.area ?? ""];
    return onSquare(seen, `“${words.join(" ")}”, says your teammate. ${why}`, "write", square);
  }
  const junk = words.length
    ? `No square of yours fits that clue: the ${die} is junk.`
    : `A die given in silence is junk.`;
  const [shelf] = free
    .filter((square) => spotOf(reference, square)?.area === "closet")
    .sort((a, b) => excess(seen, a, die) - excess(seen, b, die));
  if (shelf)
    return onSquare(
      seen,
      `${junk} It goes in the closet, whose lines have maximums.`,
      "write",
      shelf,
    );
  return onSquare(
    seen,
    `${junk} With no closet, it must go somewhere.`,
    "write",
    free.at(-1) ?? "",
  );
}

function passing({ legal, reference, isText }: Sight): Note {
  const areas = offered(legal, "pass", "area");
  const area = areas.find((area) => area !== "closet") ?? "closet";
  const [move, title] = [`pass ${area}`, reference.areas[area]];
  const asks = isText ? `Press Pass ${title}.` : `Choose the ${title}, and press Pass.`;
  const says = "The dice are used up, so everyone passes a card to the left.";
  return { says, task: { asks, move, cues: [move, `tab ${area}`, `choose ${area}`] } };
}

function rerolling(seen: Sight): Note {
  const die = spareDie(seen);
  const move = `reroll ${die}`;
  const asks = seen.isText ? `Press Reroll the ${die}.` : `Tap the white ${die}.`;
  const says = "An erasure also rerolls a white die. Pick the one that you need least.";
  return { says, task: { asks, move, cues: [move, `white ${die}`] } };
}

export function noteFor(seen: Sight): Note {
  if (!seen.legal.length)
    return { says: "A real day has 14 rounds, and starts with an empty hotel." };
  if (may(seen.legal, "write")) return writing(seen);
  if (may(seen.legal, "pass")) return passing(seen);
  return may(seen.legal, "reroll") ? rerolling(seen) : acting(seen);
}
