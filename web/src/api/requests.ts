import type {
  Advice,
  GameInfo,
  Joined,
  Mark,
  Move,
  NewTable,
  Snapshot,
  TableOpened,
} from "./types";

const PATIENCE_MS = 15_000;

/** The hall said no, or (with status 0) could not be reached. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }

  /** Whether the very same request may yet succeed. */
  get isPassing(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** Addresses are relative to the page's base, so the hall works on any sub-path. */
export const addressOf = (path: string): URL => new URL(path, document.baseURI);

async function call<T>(path: string, token?: string, body?: unknown): Promise<T> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(addressOf(`api/${path}`), {
      method: body === undefined ? "GET" : "POST",
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Refused(0, "The hall cannot be reached.");
  }
  if (!response.ok) throw new Refused(response.status, (answer as { detail: string }).detail);
  return answer as T;
}

export const api = {
  games: () => call<GameInfo[]>("games"),
  reference: (game: string) => call<unknown>(`games/${game}/reference`),
  hint: (id: string, token?: string) => call<Advice>(`tables/${id}/hint`, token),
  review: (id: string) => call<Mark[]>(`tables/${id}/review`),
  openTable: (table: NewTable) => call<TableOpened>("tables", undefined, table),
  snapshot: (id: string, token?: string) => call<Snapshot>(`tables/${id}`, token),
  invite: (id: string) => call<{ invite_url: string }>(`tables/${id}/invite`),
  join: (id: string, name: string, key: string) =>
    call<Joined>(`tables/${id}/join`, undefined, { name, key }),
  seatBot: (id: string, host: string, seat: number, bot: string) =>
    call<Snapshot>(`tables/${id}/bots`, host, { seat, bot }),
  start: (id: string, host: string) => call<Snapshot>(`tables/${id}/start`, host, {}),
  move: (id: string, token: string, move: Move) =>
    call<Snapshot>(`tables/${id}/moves?board=true`, token, move),
  remark: (id: string, text: string) =>
    call<{ text: string }>(`tables/${id}/remark`, undefined, { text }),
};

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP, which is how phones join. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
