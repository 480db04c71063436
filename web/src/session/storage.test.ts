import { expect, test, vi } from "vitest";
import { read, storage } from "./storage";
import { fakeStorage, hall } from "./testing/fakeHall";
import released from "./testing/storage-1.json";
import { visit } from "./testing/visit";

test("the first release's keys still open", async () => {
  vi.stubGlobal("localStorage", fakeStorage(released));
  expect(storage.name()).toBe("Ada");
  expect(storage.preference("text board")).toBe(true);
  expect(read("best:odds")).toBe(102);
  expect(storage.pack("dice-mage")).toEqual({ fingerprint: "f00d", name: "winter.xlsx" });
  expect(storage.pack("dicey-towers")).toBeUndefined();
  expect(storage.settings("dice-mage").seats).toEqual(["human", "basic"]);
  expect(storage.tables()).toEqual(["t1", "t0"]);
  const us = await visit();
  expect(us.now.members.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  expect([hall.log, storage.place("t1").notes]).toEqual([["roll"], { 0: "Keep Duress" }]);
});

function refuse() {
  throw new Error("refused");
}

test.each([
  ["switched off", () => ({ getItem: refuse, setItem: refuse })],
  ["full", () => Object.assign(fakeStorage(released), { setItem: refuse })],
])("with storage %s, a seat outlives the page", async (_, make) => {
  const history = { state: null, replaceState: (state) => Object.assign(history, { state }) };
  vi.stubGlobal("history", history);
  vi.stubGlobal("localStorage", make());
  async function loadPage() {
    vi.resetModules();
    return (await import("./storage")).storage;
  }
  (await loadPage()).setPlace("t1", { token: "new" });
  const reloaded = await loadPage();
  expect(reloaded.place("t1").token).toBe("new");
  expect([reloaded.tables()[0], reloaded.isRefused()]).toEqual(["t1", true]);
});
