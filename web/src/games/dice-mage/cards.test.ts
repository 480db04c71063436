import { expect, test } from "vitest";
import { facesOf, lookOf, mentions } from "./cards";

const listing = (name: string, deck: string, school: string) => ({
  name,
  card: { deck, text: "", classes: ["Dragon"], keywords: [] },
  parts: { school, letters: school === "pyro" ? ["R"] : [] },
});

test("a card is found by its school, and a token by the school of its cost", () => {
  const cards = [
    listing("Shade", "necro", "necro"),
    listing("Whelp", "tokens", "pyro"),
    listing("Guard", "basic", "neutral"),
  ];
  const faces = Object.values(facesOf({ cards }));
  const found = (search) => faces.filter((card) => mentions(card, search)).map(({ name }) => name);
  expect(found("Necromancy")).toEqual(["Shade"]);
  expect(found("pyromancy dragon")).toEqual(["Whelp"]);
});

test.each(["neutral", "pyro"])("no two of twelve %s cards have the same look", (school) => {
  const cards = Array.from({ length: 12 }, (_, n) => listing(`Card ${n}`, school, school));
  const looks = Object.values(facesOf({ cards })).map(lookOf);
  for (const [index, one] of looks.entries()) {
    const alike = looks.slice(0, index).filter((it) => it["data-tone"] === one["data-tone"]);
    for (const other of alike)
      expect(Math.abs(other.style["--hue"] - one.style["--hue"])).toBeGreaterThan(10);
  }
});
