import { keep } from "./keep";
import { addressOf, api, randomKey, untilAnswered } from "./requests";
import type { NewTable } from "./types";

export const isOnTelevision = new URLSearchParams(globalThis.location?.search).has("tv");

export const HUMAN = "human";
/** A person who shares this screen. To the server they are a human like any other. */
export const HERE = "here";

export interface Settings
  extends Pick<NewTable, "game" | "seats" | "options" | "clock" | "start" | "grow"> {
  /** By seat, for those who are here. */
  names?: string[];
  isGuided?: boolean;
}

export const isPerson = (kind: string): boolean => kind === HUMAN || kind === HERE;

export async function sitDown(id: string, name: string, host?: string): Promise<string> {
  const key = keep.place(id).key ?? randomKey();
  keep.setPlace(id, { key });
  const { token } = await api.join(id, name, key, host);
  keep.setPlace(id, { token });
  return token;
}

/** Opens a table, seats everyone who is at this screen, and goes there. */
export async function hostTable(settings: Settings): Promise<void> {
  const { names, isGuided, ...table } = settings;
  const seats = settings.seats.map((kind) => (isPerson(kind) ? HUMAN : kind));
  // A lesson is written for the built-in cards.
  const pack = isGuided ? undefined : keep.pack(table.game)?.fingerprint;
  const options = { pack, ...table.options };
  const { id, host_token } = await api.openTable({ ...table, seats, options });
  keep.setPlace(id, { settings });
  await sitDown(id, keep.name().trim() || (table.grow ? "Host" : "Player 1"), host_token);
  for (const [seat, kind] of settings.seats.entries()) {
    if (kind !== HERE) continue;
    const { token } = await api.join(
      id,
      names?.[seat]?.trim() || `Player ${seat + 1}`,
      randomKey(),
    );
    keep.setPlace(id, { beside: [...(keep.place(id).beside ?? []), token] });
  }
  location.assign(addressOf(`t/${id}`));
}

/** Tokens hold for the whole evening. One that is already there is newer, and stays. */
export function carryTokens(from: string, to: string): void {
  const { token, beside } = keep.place(from);
  if (token && !keep.place(to).token) keep.setPlace(to, { token, beside });
}

/** Goes to the table where the group is now, however many games on that is. */
export async function followGroup(id: string, next: string): Promise<void> {
  if (!isOnTelevision) carryTokens(id, next);
  const later = (await untilAnswered(() => api.summary(next))).next;
  if (later) return followGroup(next, later);
  location.replace(addressOf(`t/${next}${isOnTelevision ? "?tv" : ""}`));
}

/** The token is in the fragment, which a browser never sends. */
export const seatPath = (id: string, token: string): string => `t/${id}#seat=${token}`;

/** Swaps a link's token for a new one, so that the link works once and the old device stops. */
export async function claimSeat(id: string): Promise<void> {
  const linked = /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  const key = randomKey();
  const { token } = await untilAnswered(() => api.newToken(id, linked, { key }));
  keep.setPlace(id, { token });
}
