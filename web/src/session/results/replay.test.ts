import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { openPage } from "../address";
import { storage } from "../storage";
import { hall } from "../testing/fakeHall";
import { bot, game, you } from "../testing/results";
import { keepRecords } from "./keptRecords";
import { openReplay } from "./replay";

vi.mock("../address", () => ({ openPage: vi.fn() }));

let tables: Set<string>;
let uploads: string[];

beforeEach(() => {
  [tables, uploads] = [new Set(["own"]), []];
  hall.fetch = async (request) => {
    if (request.method === "POST") {
      const id = `copy${uploads.push(await request.text())}`;
      tables.add(id);
      return Response.json({ id });
    }
    if (tables.has(request.url.split("/")[5])) return Response.json({ outcome: {} });
    return Response.json({ detail: "There is no such table." }, { status: 404 });
  };
});

test("a replay opens at the game's table, and once that is pruned, from its record", async () => {
  const result = game("own-1", 1, { seats: [bot("basic"), you()] });
  storage.setPlace("own", { token: "ada" });
  await keepRecords([{ id: result.id, at: 1, text: "the moves" }]);
  for (const pruned of [undefined, "own", undefined, "copy1"]) {
    tables.delete(pruned);
    await openReplay(result);
  }
  const opened = ["own", "copy1", "copy1", "copy2"].map((id) => [`t/${id}?at=0&as=2`]);
  expect([openPage.mock.calls, uploads]).toEqual([opened, ["the moves", "the moves"]]);
});

test("a game with neither a table nor a record says so", async () => {
  await expect(openReplay(game("lost-0", 1))).rejects.toThrow("Neither the hall nor this browser");
});
