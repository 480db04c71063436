import type { components } from "./schema";

type Schemas = components["schemas"];

export type Advice = Schemas["Advice"];
export type Mark = Schemas["Mark"];
export type Board = Schemas["Board"];
export type Cell = Schemas["Cell"];
export type Choice = Schemas["Choice"];
export type Field = Schemas["Field"];
export type Form = Schemas["Form"];
export type GameInfo = Schemas["GameInfo"];
export type Joined = Schemas["Joined"];
export type Move = Schemas["Move"];
export type NewTable = Schemas["NewTable"];
export type OptionInfo = Schemas["OptionInfo"];
export type SeatView = Schemas["SeatView"];
export type Section = Schemas["Section"];
export type TableOpened = Schemas["TableOpened"];

/** What every game's events have in common. */
export interface GameEvent {
  type: string;
  text: string;
  said?: string;
}

export type Snapshot = Omit<Schemas["Snapshot"], "events"> & { events: GameEvent[] };
