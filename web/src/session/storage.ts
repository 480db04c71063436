/** What this browser remembers, under its `dicehall:` keys. Every later release must read them. */
import { hasServer } from "../transport/site";
import type { BestResult, Move } from "../transport/types";
import type { FarFriends } from "./farFriends";
import type { Settings } from "./settings";

/** What this browser holds at one table. The invite link is never the key to a seat. */
export interface Place {
  /** Kept before joining, so that a lost answer cannot lose the seat. */
  key?: string;
  token?: string;
  /** The tokens of the others who play at this screen. */
  beside?: string[];
  /** A seat link that has been opened here, and whose token has not yet been swapped. */
  claim?: { linked: string; key: string; isSent?: boolean };
  /** A move that has had no answer yet, kept in case the page is closed. */
  unsent?: { token: string; move: Move };
  isOver?: boolean;
  /** The game has ended, and all that "Your record" needs of it has been stored. */
  isCollected?: boolean;
  /** The id of the puzzle that this table is an attempt at. */
  puzzle?: string;
  /** When the hall last said that it has no such table or token, by `Date.now`. */
  missedAt?: number;
  /** The shared deal that this table is an attempt at. */
  deal?: string;
  /** The day's deal that this table is the first attempt at. */
  daily?: { game: string; date: string };
  /** The best bot's result on that deal, which is slow to work out. */
  best?: BestResult;
  settings?: Settings;
  /** Private notes, by seat. */
  notes?: Record<number, string>;
  /** In the host's browser: who has lost their way in, since the tunnel's address changed. */
  farFriends?: FarFriends;
  /** When this was last written, by `Date.now`. */
  at: number;
}

/** The cards that this browser's new tables of a game are played with. */
export interface OwnPack {
  fingerprint: string;
  /** The files that it came from. */
  name: string;
}

/** A row of a sheet, by column. */
export type Cells = Record<string, string>;

export interface Expansion {
  name: string;
  isOn: boolean;
  /** A cell that a row lacks keeps its value. */
  sheets: Record<string, Cells[]>;
}

/** What the Workshop makes a game's `OwnPack` from. */
export interface Draft {
  /** Sheets that were uploaded whole. */
  base?: OwnPack;
  expansions: Expansion[];
}

/** The card that is open in the Workshop: by its row in the draft, or by name until it has one. */
export type Editing = { expansion: number; row: number } | { name: string };

const PREFIX = "dicehall:";
const TABLE = "table:";

/**
 * What `localStorage` has refused, because it is switched off or full. It is held in the tab's
 * history entry, which outlives a reload and which no other site can read.
 */
const unsaved: Record<string, string> = { ...globalThis.history?.state?.unsaved };

/** The state that a new history entry needs, or null if `localStorage` has everything. */
export const historyState = (): object | null => (Object.keys(unsaved).length ? { unsaved } : null);

/** Copies what is unsaved into the present history entry. */
export function saveToHistory(): void {
  try {
    history.replaceState(historyState(), "");
  } catch {
    // Safari limits how often a page may do this. The next write catches up.
  }
}

export function read<T>(name: string): T | undefined {
  try {
    return JSON.parse(unsaved[name] ?? localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

export function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    if (!(name in unsaved)) return;
    delete unsaved[name];
  } catch {
    unsaved[name] = JSON.stringify(value);
  }
  saveToHistory();
}

function remove(name: string): void {
  if (name in unsaved) {
    delete unsaved[name];
    saveToHistory();
  } else localStorage.removeItem(PREFIX + name);
}

/** Stores every value, or else none of them. Returns whether the browser took them. */
export function writeAll(values: Map<string, unknown>): boolean {
  const before = new Map<string, string | null>();
  try {
    for (const [name, value] of values) {
      const earlier = localStorage.getItem(PREFIX + name);
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      before.set(PREFIX + name, earlier);
    }
  } catch {
    // Backwards, so that each step returns to a size that has fitted.
    for (const [key, earlier] of [...before].reverse()) {
      if (earlier === null) localStorage.removeItem(key);
      else localStorage.setItem(key, earlier);
    }
    return false;
  }
  for (const name of values.keys()) delete unsaved[name];
  saveToHistory();
  return true;
}

function savedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The names that start with a prefix, less that prefix. */
export const namesUnder = (prefix: string): string[] =>
  [...new Set([...savedNames(), ...Object.keys(unsaved)])]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));

export const storage = {
  /** Whether something will be forgotten when this tab is closed. */
  isRefused: () => historyState() !== null,
  name: () => read<string>("name") ?? "",
  setName: (name: string) => write("name", name),
  place: (id: string): Place => read<Place>(TABLE + id) ?? { at: 0 },
  setPlace: (id: string, change: Partial<Place>) =>
    write(TABLE + id, { ...storage.place(id), at: Date.now(), ...change }),
  forgetPlace: (id: string) => remove(TABLE + id),
  /** As `setPlace`, without making the table look newly played. */
  notePlace: (id: string, change: Partial<Place>) =>
    storage.setPlace(id, { ...change, at: storage.place(id).at }),
  /** The latest first. */
  tables: (): string[] =>
    namesUnder(TABLE)
      .map((id) => ({ id, at: storage.place(id).at }))
      .sort((a, b) => b.at - a.at)
      .map(({ id }) => id),
  /** The table that this browser last opened to replay one of its results from the game's record. */
  replayTable: (result: string) => read<string>(`replay:${result}`),
  setReplayTable: (result: string, id: string) => write(`replay:${result}`, id),
  preference: (name: string) => read<boolean>(`prefers:${name}`),
  setPreference: (name: string, isOn: boolean) => write(`prefers:${name}`, isOn),
  /** A hall on the same origin may have left one, which the offline site does not have. */
  pack: (game: string) => (hasServer && read<OwnPack | null>(`pack:${game}`)) || undefined,
  setPack: (game: string, pack?: OwnPack) => write(`pack:${game}`, pack ?? null),
  draft: (game: string): Draft =>
    read<Draft>(`draft:${game}`) ?? { base: storage.pack(game), expansions: [] },
  setDraft: (game: string, draft: Draft) => write(`draft:${game}`, draft),
  /** For this tab alone. */
  editing(game: string): Editing | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(`${PREFIX}editing:${game}`) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  },
  setEditing(game: string, card?: Editing): void {
    try {
      sessionStorage.setItem(`${PREFIX}editing:${game}`, JSON.stringify(card ?? null));
    } catch {
      // The edits themselves are in the draft.
    }
  },
  settings: (game: string) => read<Settings>(`settings:${game}`),
  setSettings: (table: Settings) => write(`settings:${table.game}`, table),
};
