import type { components } from "../../transport/schema";
import type { Displayed } from "../../transport/types";

type Schemas = components["schemas"];

export type View = Schemas["MageTableView"];
export type Move = Schemas["MageMove"];
export type Changes = Schemas["MageChanges"];
export type Player = Schemas["MagePlayerView"];
export type Unit = Schemas["MageUnitView"];
export type Effect = Schemas["MageEffectView"];
export type Ability = Schemas["MageAbilityView"];
export type Reference = Schemas["MageReference"];
export type School = Schemas["MageSchool"];
export type DuelEvent = Schemas["MageEvent"] & Displayed<Changes>;

/** All that is drawn of a card, wherever it lies. */
export type CardFace = Schemas["MageCardView"] &
  Schemas["MageCardParts"] & {
    name: string;
    /** Its place among the cards that share its frame, which sets its colours. */
    rank: number;
  };

export const CLASSES = ["Infantry", "Archer", "Knight"];
export const STATS = ["atk", "def"];
export const MANA_FACES = [2, 3, 4, 5, 6];
/** The printed schools. A pack's reference lists these and any of its own. */
export const SCHOOLS: School[] = [
  { deck: "necro", name: "Necromancy", colour: "B" },
  { deck: "pyro", name: "Pyromancy", colour: "R" },
  { deck: "cryo", name: "Cryomancy", colour: "U" },
];
export const COIN_NAMES: Record<string, string> = {
  gold: "gold",
  B: "black mana",
  R: "red mana",
  U: "blue mana",
  G: "green mana",
  W: "white mana",
  P: "purple mana",
  O: "orange mana",
};
