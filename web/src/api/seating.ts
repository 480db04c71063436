import { keep } from "./keep";
import { addressOf, api, randomKey } from "./requests";
import type { NewTable } from "./types";

export const HUMAN = "human";

export async function sitDown(id: string, name: string): Promise<string> {
  const key = keep.place(id).key ?? randomKey();
  keep.setPlace(id, { key });
  const { token } = await api.join(id, name, key);
  keep.setPlace(id, { token });
  return token;
}

/** Opens a table, takes its first seat for people, and goes there. */
export async function hostTable(table: NewTable): Promise<void> {
  const { id, host_token } = await api.openTable(table);
  keep.setPlace(id, { host: host_token });
  await sitDown(id, keep.name().trim() || `Player ${table.seats.indexOf(HUMAN) + 1}`);
  location.assign(addressOf(`t/${id}`));
}
