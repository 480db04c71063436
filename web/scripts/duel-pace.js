// For benchmarks/duel_pace.py. Reads duels as seat 0 saw them, and writes how many milliseconds
// each of seat 1's turns takes to watch, and whether a card was played in it.
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

const { script } = (await runnerImport("./src/games/dice-mage/script.ts")).module;
const turns = [];
const begin = () => turns.push({ ms: 0, has_cards: false });
for (const steps of await json(process.stdin)) {
  let picture = steps[0].view;
  if (picture.active === 1) begin();
  for (const { view, events } of steps) {
    for (const event of events) {
      const isTurn = event.type === "turn";
      if (isTurn && event.seat === 1) begin();
      if ((isTurn ? event.seat : picture.active) === 1) {
        turns.at(-1).ms += script.duration(event, picture, view);
        turns.at(-1).has_cards ||= event.type === "played";
      }
      picture = script.after(picture, event, view);
    }
    picture = view;
  }
}
console.log(JSON.stringify(turns));
