"""Rules of thumb for what a unit, a card or a step is worth. Worth is counted roughly in gold."""

from dicehall.core.game import Turn
from dicehall.games.dice_mage.cards.catalogue import open_catalogue
from dicehall.games.dice_mage.cards.vocabulary import Ability, Amount, Card, Filters, Step
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.selection import matches
from dicehall.games.dice_mage.view import UnitView, View

WIN = 100.0


def worth(unit: Unit) -> float:
    extras = len(unit.keywords) + len(unit.card.abilities) + ("ARMOR" in unit.keywords)
    return (unit.attack + unit.defence) * 0.75 + extras * 0.6


def card_worth(card: Card) -> float:
    if card.kind == "unit":
        return worth(Unit(0, card, 0))
    verbs = {step.verb for step in card.abilities[0].steps}
    return 5.0 if verbs & {"damage", "destroy", "steal", "bounce"} else 2.0


def hit(amount: int, unit: Unit) -> int:
    return max(amount - ("ARMOR" in unit.keywords), 0)


def kills(amount: int, unit: Unit) -> bool:
    return unit.damage + hit(amount, unit) >= unit.defence


class Sight:
    """The view, with its units as the engine's own objects so that card filters apply to them."""

    def __init__(self, turn: Turn) -> None:
        self.view: View = turn.view
        self.seat, self.legal = turn.seat, turn.legal
        self.cards = open_catalogue(turn.pack).cards
        self.me = self.view["players"][turn.seat]
        self.foe = self.view["players"][1 - turn.seat]
        self.mine = [self._unit(seen, turn.seat) for seen in self.me["units"]]
        self.theirs = [self._unit(seen, 1 - turn.seat) for seen in self.foe["units"]]
        self.units = {unit.id: unit for unit in self.mine + self.theirs}

    def _unit(self, seen: UnitView, seat: int) -> Unit:
        unit = Unit(seen["id"], self.cards[seen["card"]], seat)
        unit.attack, unit.defence, unit.damage = seen["atk"], seen["defence"], seen["damage"]
        unit.keywords, unit.tapped, unit.sick = (
            frozenset(seen["keywords"]),
            seen["tapped"],
            seen["sick"],
        )
        unit.attacking, unit.blocked = seen["attacking"], seen["blocked"]
        unit.blocking = seen["blocking"] or 0
        return unit

    def named(self, word: str) -> Unit:
        return self.units[int(word.lstrip("#"))]

    def select(self, filters: Filters, source: int) -> list[Unit]:
        return [unit for unit in self.units.values() if matches(filters, unit, self.seat, source)]

    def amount(self, amount: Amount, source: int, x: int) -> int:
        if isinstance(amount, Filters):
            return len(self.select(amount, source))
        return amount if isinstance(amount, int) else x if amount == "X" else self.me["hand_size"]

    def ability_worth(self, ability: Ability, source: int = 0, x: int = 1) -> float:
        """What it would gain if aimed well."""
        total: float = (
            -1.5 * ability.cost_in("discard", x) - ability.cost_in("life", x) * 8 / self.me["life"]
        )
        for index, step in enumerate(ability.steps):
            target = step.target
            if target is None or target.filters.dead or target.kind in ("you", "foe", "players"):
                total += self._plain_step(step, self.amount(step.amount, source, x))
            elif target.kind == "it":
                total += self._window_step(ability, index)
            else:
                reached = self.select(target.filters, source)
                if target.kind == "self":
                    reached = [unit for unit in reached if unit.id == source]
                gains = sorted(self.aim_worth(ability, index, unit, source, x) for unit in reached)
                if target.is_chosen and gains:
                    limit = self.amount(target.limit, source, x)
                    gains = [gains[-1], *(gain for gain in gains[-limit:-1] if gain > 0)]
                total += sum(gains)
        return total

    def aim_worth(self, ability: Ability, index: int, unit: Unit, source: int, x: int) -> float:
        """What a step gains on one unit, with the steps that follow on `it`."""
        total = 0.0
        for later, step in enumerate(ability.steps[index:]):
            if later and not (step.target and step.target.kind == "it"):
                break
            total += self._unit_step(step, self.amount(step.amount, source, x), unit)
        return total

    def _window_step(self, ability: Ability, index: int) -> float:
        if ability.window == "spell":
            return 4.0
        question = self.view["question"]
        if ability.window == "summon" and index == 0 and question and question["unit"]:
            return self.aim_worth(ability, index, self.units[question["unit"]], 0, 1)
        return 0.0

    def _plain_step(self, step: Step, amount: int) -> float:
        kind = step.target.kind if step.target else ""
        if step.verb == "damage":
            to_me = 0 if kind == "foe" else amount
            to_foe = 0 if kind == "you" else amount
            if to_me >= self.me["life"]:
                return -WIN
            return WIN if to_foe >= self.foe["life"] else (to_foe - to_me) * 0.7
        if step.verb == "pluck":
            return 2.5 if self.foe["hand_size"] else 0.0
        if step.verb in ("token", "revive"):
            return 3.0 if self.me["free_slots"] else 0.0
        return {"draw": 2.0, "search": 3.5, "discard": -1.2}.get(step.verb, 1.0) * amount

    def _unit_step(self, step: Step, amount: int, unit: Unit) -> float:
        side = 1 if unit.controller == self.seat else -1
        if step.verb == "destroy" or (step.verb == "damage" and kills(amount, unit)):
            return -side * worth(unit)
        match step.verb:
            case "damage":
                return -side * 0.1
            case "bounce":
                return -side * worth(unit) * 0.7
            case "steal" | "borrow" if side < 0 and self.me["free_slots"]:
                return worth(unit) * 2 if step.verb == "steal" else unit.attack * self._may_attack()
            case "counter":
                return side * sum(step.stats) * amount * 0.75
            case "boost" | "grant":
                return side * (sum(step.stats) or 1) * 0.6 * self._is_fighting(unit)
            case "strip":
                return (
                    -side
                    * 2.0
                    * (unit.attacking and not unit.blocked and step.word in unit.keywords)
                )
            case "tap":
                return -side * worth(unit) * 0.3 * (not unit.tapped and self._may_attack())
            case "untap":
                return side * 1.2 * (unit.tapped and self.view["phase"] == "attackers")
        return 0.0

    def _may_attack(self) -> bool:
        view = self.view
        return view["active"] == self.seat and (
            not view["attacked"] or view["phase"] == "attackers"
        )

    def _is_fighting(self, unit: Unit) -> bool:
        """Whether a boost on it now would be put to use this turn."""
        if unit.attacking or unit.blocking:
            return True
        return self._may_attack() and unit.controller == self.seat and not unit.why_not_ready()
