import { expect, test } from "vitest";
import { expectEventsToGiveViews, record } from "../testing/recordings";
import { causeOfDeath, type Picture, script, unitsOf } from "./script";
import type { DuelEvent, Reference, View } from "./types";

const { recordings } = record<View, DuelEvent, Reference>("dice-mage");

/** All but what goes with a decision, which is drawn only when no event is playing. */
function drawn({ question, forecast, offers, barred, actions, spent, hits, ...table }: Picture) {
  const players = table.players.map((player) => ({
    ...player,
    units: player.units.map(({ assigned, ...unit }) => unit),
  }));
  return { ...table, players };
}

/** Each event of a recording, with the picture before it and while it plays. */
function* moments({ steps: [first, ...rest] }) {
  let before = first.view;
  for (const { view, events } of rest) {
    for (const event of events) {
      yield { event, before, during: script.during(before, event, view) };
      before = script.after(before, event, view);
    }
    before = view;
  }
}

test.each(recordings)(
  "events give the next view in $title",
  (recording) => {
    expectEventsToGiveViews(script, recording, drawn);
  },
  60_000,
);

test.each(recordings)(
  "the board is at each event's moment in $title",
  (recording) => {
    const checked = new Set();
    for (const { event, before, during } of moments(recording)) {
      const find = ({ players }: View) =>
        players.flatMap(({ units }) => units).find(({ id }) => id === event.unit);
      const [was, now] = [find(before), find(during)];
      const checks = {
        entered: () => expect([was, now?.card]).toEqual([undefined, event.cards[0]]),
        attacked: () => expect([was.attacking, now.attacking]).toEqual([false, true]),
        blocked: () => expect(now.blocked).toBe(true),
        played: () => expect(during.effects.at(-1).card).toBe(event.cards[0]),
        died: () => expect(now?.id).toBe(event.unit),
        damaged: () =>
          event.unit
            ? expect(now.damage).toBe(was.damage + event.amount)
            : expect(during.players[event.seat].life).toBeLessThanOrEqual(
                before.players[event.seat].life - event.amount,
              ),
      };
      if (event.type in checks) checked.add(event.type);
      checks[event.type]?.();
      if (event.type === "rolled" && !during.effects.length)
        expect(during.players[event.seat].roll).toEqual(event.dice);
    }
    expect([...checked]).toEqual(
      expect.arrayContaining(["entered", "attacked", "damaged", "died"]),
    );
  },
  60_000,
);

test.each(recordings)("every death has its cause in $title", (recording) => {
  const log = recording.steps.flatMap(({ events }) => events);
  const deaths = [...moments(recording)].filter(({ event }) => event.type === "died");
  for (const { event, during } of deaths) {
    const unit = unitsOf(during).find(({ id }) => id === event.unit);
    const { label, sentence } = causeOfDeath(during, unit);
    const earlier = log.slice(0, log.indexOf(event));
    const turn = earlier.slice(earlier.findLastIndex(({ type }) => type === "turn"));
    const blows = turn.filter((it) => it.type === "damaged" && it.unit === unit.id && it.amount);
    const deadly = blows
      .map(({ text }) => text.match(/^(Marsh Adder|Nettle Archer)/))
      .find(Boolean);
    if (unit.damage < unit.defence && deadly) {
      expect(sentence).toBe(`Any damage from ${deadly[0]} is deadly`);
    } else if (unit.damage < unit.defence) {
      const played = earlier.findLast(({ type }) => type === "played");
      expect(sentence).toBe(`It is destroyed by ${played.cards[0]}`);
    } else {
      expect(sentence).toContain(`${blows.reduce((sum, it) => sum + it.amount, 0)} damage`);
      if (!/^\d|wounds/.test(label))
        expect(blows.at(-1).text).toContain(label.split(" and ").at(-1));
    }
  }
  expect(deaths.length).toBeGreaterThan(3);
});

test("a roll's coins are in the purse only once they have landed", () => {
  const rolls = [...moments(recordings[0])].filter(({ event }) => event.type === "rolled");
  for (const { event, before, during } of rolls) {
    const { gold, faces } = before.players[event.seat];
    const paid = event.dice.filter((die) => faces[die - 1] === "gold").length;
    const purses = [during.playing.earlier, during].map((it) => it.players[event.seat].gold);
    expect(purses).toEqual([gold, gold + paid]);
  }
  expect(rolls.length).toBeGreaterThan(10);
});

test("the other side's roll, unlock, recruit and attack with three take under 6 s to watch", () => {
  const [{ view }] = recordings[0].steps;
  const units = [1, 2, 3].map((id) => ({ id, attacking: true }));
  const before = { ...view, active: 1, players: [view.players[0], { ...view.players[1], units }] };
  const blows = units.flatMap(() => ["attacked", "damaged"]);
  const turn = ["turn", "rolled", "bought", "entered", "revealed", "combat", ...blows];
  const times = turn.map((type) => script.duration({ type, seat: 1 }, before, before));
  expect(times.reduce((sum, ms) => sum + ms)).toBeLessThan(6000);
  expect(turn.filter((_, index) => !times[index])).toEqual(["revealed", "combat"]);
});
