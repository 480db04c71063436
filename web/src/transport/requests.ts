/** Every HTTP call that the client makes, typed from the server's OpenAPI schema. */
import createClient from "openapi-fetch";
import { Refused, unreachable } from "./errors";
import type { paths } from "./schema";
import { getTransport } from "./transport";
import type { Acts, Daily, Drafts, MarkedText, Move, NewTable, Snapshot } from "./types";

const QUICK_MS = 15_000;
/** What a proxy answers, in a page of its own, for a hall that is down. 530 is Cloudflare's. */
const GATEWAY_STATUSES = [502, 503, 504, 530];

type Query<Path extends keyof paths> = NonNullable<paths[Path]["get"]>["parameters"]["query"];

/** The optional parts of a snapshot. */
export interface Extras {
  board: boolean;
  display: boolean;
}

/** Asks for an answer's texts, and a refusal's, with their seats marked. */
const MARKED = { display: true };

function client(token: string | undefined, signal?: AbortSignal) {
  const { baseUrl, fetch } = getTransport();
  // Not `Authorization`, which the browser needs for a proxy with a password of its own.
  return createClient<paths>({ baseUrl, fetch, signal, headers: { "Dicehall-Token": token } });
}

/** For what the hall answers at once, where a long silence means that the call was lost. */
const quick = (token?: string) => client(token, AbortSignal.timeout(QUICK_MS));

/** For work that the hall limits itself, by times that its owner can raise. */
const slow = (token?: string) => client(token);

/** The body of a good answer. Anything else is thrown as `Refused`. */
async function answer<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call.catch(() => Promise.reject(unreachable()));
  if (response.ok && data !== undefined) return data;
  const { detail, marked } = (error ?? {}) as { detail?: string; marked?: MarkedText };
  if (detail) throw new Refused(response.status, detail, marked);
  if (response.ok || GATEWAY_STATUSES.includes(response.status)) throw unreachable();
  throw new Refused(response.status, `The hall answered with error ${response.status}.`);
}

/** The schema leaves each event open, since its fields are the game's own. */
const snapshot = (call: Parameters<typeof answer>[0]) => answer(call) as Promise<Snapshot>;

/** Sends a file's bytes as they are. The schema has no type for that. */
const fileBody = (file: Blob) => ({ body: file as never, bodySerializer: () => file });

const byId = <Q = undefined>(id: string, query?: Q) => ({ params: { path: { id }, query } });
const byGame = <Q>(game: string, query: Q) => ({ params: { path: { game }, query } });
const byPuzzle = (game: string, id: string) => ({ params: { path: { game, id } } });

export const api = {
  games: () => answer(quick().GET("/api/games")),
  waysIn: () => answer(quick().GET("/api/doors")),
  openToWifi: () => answer(quick().POST("/api/doors", { body: { reach: "wifi" } })),
  startTunnel: () => answer(quick().POST("/api/doors", { body: { reach: "internet" } })),
  stopTunnel: () => answer(quick().DELETE("/api/doors/internet")),
  openTable: (body: NewTable) => answer(slow().POST("/api/tables", { body })),
  openDaily: (body: Daily) => answer(slow().POST("/api/daily", { body })),
  openRecord: (file: Blob) => answer(slow().POST("/api/records", fileBody(file))),

  reference: (game: string, pack?: string | null): Promise<unknown> =>
    answer(quick().GET("/api/games/{game}/reference", byGame(game, { pack }))),
  changes: (game: string, pack: string) =>
    answer(slow().GET("/api/games/{game}/changes", byGame(game, { pack }))),
  trial: (game: string, card: string, pack?: string) =>
    answer(slow().GET("/api/games/{game}/trial", byGame(game, { card, pack }))),
  async pdf(game: string, query: Query<"/api/games/{game}/pdf">) {
    const call = slow().GET("/api/games/{game}/pdf", { ...byGame(game, query), parseAs: "blob" });
    const file = await answer(call);
    const missing = (await call).response.headers.get("Dicehall-Missing-Letters") ?? "";
    return { file, missingLetters: [...decodeURIComponent(missing)] };
  },
  uploadPack: (game: string, file: File, onto?: string, add?: boolean) =>
    answer(
      slow().POST(/\.zip$/i.test(file.name) ? "/api/packs/zip" : "/api/packs", {
        params: { query: { game, name: file.name, onto, add } },
        ...fileBody(file),
      }),
    ),
  uploadPicture: (file: File) =>
    answer(
      slow().POST("/api/pictures", { params: { query: { name: file.name } }, ...fileBody(file) }),
    ),
  checkDrafts: (body: Drafts, keep: boolean) =>
    answer(slow().POST("/api/drafts", { params: { query: { keep } }, body })),
  draftFile: (body: Drafts) => answer(slow().POST("/api/drafts/file", { body, parseAs: "blob" })),

  join: (id: string, name: string, key: string, host?: string) =>
    answer(
      quick(host).POST("/api/tables/{id}/join", {
        ...byId(id),
        body: { name, key, or_watch: true },
      }),
    ),
  newToken: (id: string, token: string | undefined, body: { key: string; person?: number }) =>
    answer(quick(token).POST("/api/tables/{id}/token", { ...byId(id), body })),
  act: <Name extends keyof Acts>(
    id: string,
    token: string | undefined,
    name: Name,
    body: Acts[Name],
  ) =>
    snapshot(
      // `Acts` has paired the body with its route, which the compiler cannot follow through a union.
      quick(token).POST(`/api/tables/{id}/${name as keyof Acts}`, { ...byId(id), body } as never),
    ),

  snapshot: (id: string, token: string | undefined, query: Query<"/api/tables/{id}">) =>
    snapshot(quick(token).GET("/api/tables/{id}", byId(id, query))),
  summary: (id: string, token?: string) =>
    answer(quick(token).GET("/api/tables/{id}/summary", byId(id))),
  moment: (id: string, token: string | undefined, query: Query<"/api/tables/{id}/moment">) =>
    snapshot(quick(token).GET("/api/tables/{id}/moment", byId(id, query))),
  move: (id: string, token: string, body: Move, extras?: Extras) =>
    snapshot(quick(token).POST("/api/tables/{id}/moves", { ...byId(id, extras ?? MARKED), body })),
  undo: (id: string, token: string, body: { id: string; take_back: boolean }) =>
    snapshot(quick(token).POST("/api/tables/{id}/undo", { ...byId(id, MARKED), body })),
  chat: (id: string, after: number) =>
    answer(quick().GET("/api/tables/{id}/chat", byId(id, { after }))),
  say: (id: string, token: string | undefined, body: { id: string; text: string }) =>
    answer(quick(token).POST("/api/tables/{id}/chat", { ...byId(id), body })),
  remark: (id: string, text: string) =>
    answer(quick().POST("/api/tables/{id}/remark", { ...byId(id, MARKED), body: { text } })),
  notes: (id: string, token: string) =>
    answer(quick(token).GET("/api/tables/{id}/notes", byId(id))),
  changeNotes: (id: string, token: string, changes: Record<string, string>) =>
    answer(quick(token).POST("/api/tables/{id}/notes", { ...byId(id), body: { changes } })),
  hint: (id: string, token?: string) =>
    answer(slow(token).GET("/api/tables/{id}/hint", byId(id, MARKED))),
  review: (id: string) => answer(slow().GET("/api/tables/{id}/review", byId(id, MARKED))),
  bestResult: (id: string) => answer(slow().GET("/api/tables/{id}/best", byId(id))),

  puzzles: (game: string) =>
    answer(quick().GET("/api/games/{game}/puzzles", byGame(game, undefined))),
  tryPuzzle: (game: string, id: string) =>
    answer(slow().POST("/api/games/{game}/puzzles/{id}/tables", byPuzzle(game, id))),
  showSolution: (game: string, id: string) =>
    answer(slow().POST("/api/games/{game}/puzzles/{id}/solution", byPuzzle(game, id))),
  walkthrough: (id: string) => answer(slow().GET("/api/tables/{id}/walkthrough", byId(id))),

  practise: (id: string, at: number, seat: number) =>
    answer(slow().POST("/api/tables/{id}/practice", { ...byId(id), body: { at, seat } })),

  record: (id: string) =>
    answer(slow().GET("/api/tables/{id}/record", { ...byId(id), parseAs: "blob" })),
  shareDeal: (id: string) => answer(slow().POST("/api/tables/{id}/deal", byId(id))),
  deal: (id: string) => answer(slow().GET("/api/deals/{id}", byId(id))),
  tryDeal: (id: string, seat: number) =>
    answer(slow().POST("/api/deals/{id}/tables", { ...byId(id), body: { seat } })),
};

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP, which is how phones join. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
