/** How the events of a duel change the table, and how long each takes to watch. */
import type { Script } from "../../session/timeline";
import type { Changes, DuelEvent, Effect, Player, Unit, View } from "./types";

/** The table at one moment, with what is needed to show why it is so. */
export interface Picture extends View {
  /** A card that has resolved, for as long as the units that it killed are leaving. */
  spent?: Effect;
  /** The blows that each unit has taken in this move, by the unit's number. */
  hits?: Record<number, { card: string; amount: number; isDeadly: boolean }[]>;
  /** The event's length, and the time at which its blow lands. Until then `earlier` is drawn. */
  playing?: { ms: number; landing: number; earlier: Picture };
}

/**
 * How long another player's doings take to watch. The player's own take none. What stays on the
 * table can be read afterwards, so it is quicker than what must be read as it passes.
 */
const RIVAL_MS: Partial<Record<DuelEvent["type"], number>> = {
  turn: 150,
  bought: 700,
  drew: 400,
  set: 500,
  discarded: 500,
  played: 900,
  targeted: 250,
  entered: 450,
};
/** What nobody chose is watched by both. */
const SHARED_MS: Partial<Record<DuelEvent["type"], number>> = {
  rolled: 950,
  threw: 1300,
  triggered: 600,
  countered: 1100,
};
const OWN_ROLL_MS = 1150;
const SUMMONING_MS = 500;
/** A card that the other player makes one discard. */
const LOSS_MS = 900;
const TRAP_MS = 3500;
/** The first to be declared, and each that follows. */
const DECLARING_MS = { attacked: [220, 70], blocked: [450, 225] } as const;
/** Blows come faster in a crowd, so that together they take about as long as this many alone. */
const BLOW = { ms: 550, leastMs: 200, crowd: 2.5 };
/** A death has its cause to be read. */
const DEATH = { moreMs: 200, leastMs: 500 };
const BLOWS = ["damaged", "changed", "gained", "died", "bounced"];
const LEAVING = ["died", "bounced"];

export const unitsOf = (view: View): Unit[] => view.players.flatMap((player) => player.units);

/** M43: the only card that is played in the other player's turn is a trap. */
export const springsTrap = ({ type, seat }: DuelEvent, { active }: View): boolean =>
  type === "played" && seat !== active;

function changedPlayer(player: Player, seat: number, { players, units = [] }: Changes): Player {
  const staying = player.units.filter(({ id }) => !units.some((unit) => unit.id === id));
  const changed = units.flatMap((unit) => (unit.now && unit.seat === seat ? [unit.now] : []));
  return {
    ...player,
    ...players?.[seat],
    units: [...staying, ...changed].sort((a, b) => a.id - b.id),
  };
}

/** The picture with the server's changes made. What belongs to a decision is gone with it. */
function changed(view: Picture, changes: Changes = {}): Picture {
  const { players: _players, units: _units, prices, ...table } = changes;
  return {
    ...view,
    ...table,
    prices: { ...view.prices, ...prices },
    players: view.players.map((player, seat) => changedPlayer(player, seat, changes)),
    question: null,
    forecast: null,
  };
}

/** The picture with what this event adds to the causes of deaths. */
function withCauses(before: Picture, { type, unit, source, amount, changes }: DuelEvent): Picture {
  const [effect, stillOpen] = [before.effects.at(-1), changes?.effects ?? before.effects];
  const hasResolved = stillOpen.length < before.effects.length;
  const spent = type === "died" ? (hasResolved ? effect : before.spent) : undefined;
  const dealer = unitsOf(before).find(({ id }) => id === source) ?? stillOpen.at(-1);
  if (type !== "damaged" || !unit || !amount || !dealer) return { ...before, spent };
  const isDeadly = "keywords" in dealer && dealer.keywords.includes("DEADLY");
  const taken = [...(before.hits?.[unit] ?? []), { card: dealer.card, amount, isDeadly }];
  return { ...before, spent, hits: { ...before.hits, [unit]: taken } };
}

/** Why a unit that is dying dies, as a label for its card and as the end of a sentence. */
export function causeOfDeath({ hits, spent }: Picture, { id, damage, defence }: Unit) {
  const blows = hits?.[id] ?? [];
  const dealers = [...new Set(blows.map(({ card }) => card))];
  const by = dealers.length > 2 ? `${blows.length} blows` : dealers.join(" and ");
  if (damage >= defence && damage > 0) {
    const fresh = blows.reduce((sum, { amount }) => sum + amount, 0);
    const from = fresh < damage ? `, ${fresh} of it from ${by},` : ` from ${by}`;
    const sentence = `${damage} damage${by && from} reaches its ${defence} DEF`;
    return { label: by || "its wounds", sentence };
  }
  const deadly = blows.find(({ isDeadly }) => isDeadly)?.card;
  if (deadly) return { label: deadly, sentence: `Any damage from ${deadly} is deadly` };
  if (defence <= 0) return { label: spent?.card ?? "lack of DEF", sentence: "It has no DEF left" };
  const destroyer = spent?.card ?? "an ability";
  return { label: destroyer, sentence: `It is destroyed by ${destroyer}` };
}

/** An event's result, except that a unit stays in its place while it leaves. */
function result(before: Picture, event: DuelEvent): Picture {
  const { type, changes, unit, dice } = event;
  const units = changes?.units?.filter(({ id }) => !(LEAVING.includes(type) && id === unit));
  const view = changed(before, { ...changes, units });
  const effect = view.effects.at(-1);
  if (type === "targeted" && effect && unit) {
    const aimed = { ...effect, targets: [...new Set([...effect.targets, unit])] };
    return { ...view, effects: view.effects.with(-1, aimed) };
  }
  if (type === "targeted" && effect && event.player !== undefined) {
    const aimed = { ...effect, players: [...new Set([...(effect.players ?? []), event.player])] };
    return { ...view, effects: view.effects.with(-1, aimed) };
  }
  if (type === "rolled" && !effect) {
    const players = view.players.map((_, seat) => (seat === event.seat ? { roll: dice } : {}));
    return changed(view, { players });
  }
  return view;
}

/** The share of an event that passes before its result is seen. */
function landsAfter({ type, unit }: DuelEvent, now: Picture): number {
  if (type === "rolled") return 0.86;
  const isHit = type === "died" && !!now.hits?.[unit ?? 0];
  const isThrown = !!unit && BLOWS.includes(type) && !!(now.effects.length || now.spent) && !isHit;
  return type === "damaged" || isThrown ? 0.4 : 0;
}

function during(before: Picture, event: DuelEvent): Picture {
  const caused = withCauses(before, event);
  const [now, ms] = [result(caused, event), duration(event, before)];
  const earlier = changed(caused, { effects: now.effects });
  return { ...now, playing: { ms, landing: ms * landsAfter(event, now), earlier } };
}

function blowMs({ type }: DuelEvent, before: Picture): number {
  const units = unitsOf(before);
  const effect = before.effects.at(-1) ?? before.spent;
  let crowd = units.filter((unit) => unit.attacking || unit.blocking).length;
  if (effect) crowd = effect.targets.length || (effect.source ? 1 : units.length);
  const ms = Math.max(BLOW.ms * Math.min(BLOW.crowd / crowd, 1), BLOW.leastMs);
  if (type === "died") return Math.max(ms + DEATH.moreMs, DEATH.leastMs);
  return type === "damaged" ? ms : ms * 0.75;
}

function duration(event: DuelEvent, before: Picture): number {
  const { type, seat: actor } = event;
  const { seat, active } = before;
  if (BLOWS.includes(type)) return blowMs(event, before);
  if (type === "attacked" || type === "blocked") {
    const declarer = type === "attacked" ? active : 1 - active;
    const isFirst = !unitsOf(before).some((it) =>
      declarer === active ? it.attacking : it.blocking,
    );
    return declarer === seat ? 0 : DECLARING_MS[type][isFirst ? 0 : 1];
  }
  const isOwn = actor === seat;
  if (type === "discarded" && actor !== active) return LOSS_MS;
  if (isOwn && type === "rolled") return OWN_ROLL_MS;
  if (!isOwn && springsTrap(event, before)) return TRAP_MS;
  if (!isOwn && type === "played" && event.changes?.effects?.at(-1)?.ability === null)
    return SUMMONING_MS;
  return SHARED_MS[type] ?? (isOwn ? 0 : (RIVAL_MS[type] ?? 0));
}

export const script: Script<View, DuelEvent, Picture> = {
  pictureOf: (view) => view,
  during,
  after: (before, event) =>
    changed(changed(withCauses(before, event), event.changes), event.settled),
  duration,
};
