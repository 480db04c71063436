import { keep } from "./keep";
import { addressOf, api, randomKey } from "./requests";
import type { NewTable } from "./types";

export const HUMAN = "human";
/** A person who shares this screen. To the server they are a human like any other. */
export const HERE = "here";

export interface Settings extends Pick<NewTable, "game" | "seats" | "options"> {
  /** By seat, for those who are here. */
  names?: string[];
  isGuided?: boolean;
}

export const isPerson = (kind: string): boolean => kind === HUMAN || kind === HERE;

export async function sitDown(id: string, name: string): Promise<string> {
  const key = keep.place(id).key ?? randomKey();
  keep.setPlace(id, { key });
  const { token } = await api.join(id, name, key);
  keep.setPlace(id, { token });
  return token;
}

/** Opens a table, seats everyone who is at this screen, and goes there. */
export async function hostTable(settings: Settings): Promise<void> {
  const { game, options, names } = settings;
  const seats = settings.seats.map((kind) => (isPerson(kind) ? HUMAN : kind));
  const { id, host_token } = await api.openTable({ game, seats, options });
  keep.setPlace(id, { host: host_token, settings });
  const first = seats.indexOf(HUMAN);
  const shared = { [first]: await sitDown(id, keep.name().trim() || `Player ${first + 1}`) };
  for (const [index, kind] of settings.seats.entries()) {
    if (kind !== HERE) continue;
    const { token } = await api.join(
      id,
      names?.[index]?.trim() || `Player ${index + 1}`,
      randomKey(),
    );
    shared[index] = token;
    keep.setPlace(id, { shared });
  }
  location.assign(addressOf(`t/${id}`));
}
