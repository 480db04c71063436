"""What to spend gold on. A player has one wish at a time, and buys it or saves up for it."""

from typing import Final

from dicehall.games.dice_mage.bots.styles import Style
from dicehall.games.dice_mage.bots.worth import PER_POINT, card_worth, worth
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, SCHOOLS
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Side
from dicehall.games.dice_mage.engine.sheet import is_in_stock

_SHARE_OF_SHEET: Final = 0.5
"""Of a capacity sheet's price, what the first unit on it must justify."""
_SHARE_OF_UNLOCK: Final = 0.8
_UPGRADE_APPEAL: Final = 1.3
"""An upgrade takes no slot, and outlives the units that it lifts."""
_UNITS_TO_COME: Final = 0.6
_IMPATIENCE: Final = 0.9
"""Gold that has yet to be rolled counts this much again."""
_UNLOCK: Final = {name: f"unlock {name}" for name in CLASSES}
_UPGRADES: Final = {name: (f"upgrade {name} def", f"upgrade {name} atk") for name in CLASSES}


def income(side: Side) -> float:
    """The gold and mana that a side's dice pay in an average turn."""
    return side.dice * (6 - side.faces.count("")) / 6


def opening(side: Side, school: str) -> str | None:
    """Returns the cheapest way to open a school. Of idle faces, 2 is the dearer to make gold."""
    free = [face for pays in ("", "gold") for face in range(2, 7) if side.faces[face - 1] == pays]
    return f"open {school} {free[0]}" if free else None


def choose_purchase(duel: Duel, style: Style) -> str | None:
    shopper = _Shopper(duel, style)
    wish = shopper.wish()
    return wish if wish and shopper.prices[wish] <= shopper.side.purse["gold"] else None


def _plan_of(duel: Duel, style: Style) -> str:
    """Of several further schools, each seat and order of play has its own, so all get tried."""
    schools = duel.catalogue.schools
    if not style.is_curious or len(schools) == len(SCHOOLS):
        return style.plan
    further = [school for school in schools if school not in SCHOOLS]
    goes_second = duel.sides[duel.active].turns < duel.sides[1 - duel.active].turns
    return further[(duel.active + 2 * goes_second) % len(further)]


class _Shopper:
    def __init__(self, duel: Duel, style: Style) -> None:
        self.duel, self.style = duel, style
        self.side = duel.sides[duel.active]
        self.schools = duel.catalogue.schools
        self.plan = _plan_of(duel, style)
        self.prices = {move: price for price, move in self.side.offers}
        self.army = self.foes = 0.0
        self.classes: list[str] = []
        for unit in duel.units:
            if unit.controller == duel.active:
                self.army += worth(unit)
                self.classes += unit.card.sheet_classes
            else:
                self.foes += worth(unit)
        self.has_slot = duel.free_slots(duel.active) > 0

    def wish(self) -> str | None:
        side, style = self.side, self.style
        if not self.has_slot and "buy capacity" in self.prices:
            for held in side.hand:
                if held.card.kind == "unit" and all(side.purse[c] for c in held.card.letters):
                    return "buy capacity"
        is_calm = self.foes - self.army <= style.nerve * min(side.life / 20, 1.0)
        is_investing = is_calm and side.turns < style.saving_turns and income(side) < style.income
        # It may have taken the seat over, from a person or from a search that chose otherwise.
        begun = [plan for plan in (self.plan, *self.schools) if plan in side.unlocked]
        plan = begun[0] if begun and self.plan in self.schools else self.plan
        escort = style.escort if self.plan == style.plan else 0.0
        is_planning = plan in side.unlocked or (is_calm and self.army >= escort)
        has_idle_traps = "traps" in side.unlocked and not side.traps
        return (
            (self._investment() if is_investing else None)
            or (self._plan("traps") if has_idle_traps else None)
            or (self._plan(plan) if is_planning and plan else None)
            or self._reinforcement()
            or self._spare_gold_purchase()
        )

    def _investment(self) -> str | None:
        side = self.side
        gains = {
            "buy face 3": side.dice,
            "buy face 2": side.dice,
            "buy die": 6 - side.faces.count(""),
        }
        if self.plan in self.schools and side.unlocked.isdisjoint(self.schools):
            del gains["buy face 2"]  # It is kept for mana.
        on_sale = [move for move in gains if move in self.prices]
        return max(on_sale, key=lambda move: gains[move] / (self.prices[move] + 0.1), default=None)

    def _plan(self, plan: str) -> str | None:
        side = self.side
        if plan not in side.unlocked:
            return "unlock traps" if plan == "traps" else opening(side, plan)
        if plan == "traps":
            move, is_wanted = "buy trap", len(side.traps) < self.style.stock
        else:
            colour = self.schools[plan]
            owed = sum([held.card.letters.count(colour) for held in side.hand])
            is_short = len(side.hand) < self.style.stock or side.purse[colour] > owed + 1
            move, is_wanted = f"draw {plan}", is_short and len(side.hand) < 4
        return move if is_wanted and is_in_stock(self.duel, side, move) else None

    def _reinforcement(self) -> str | None:
        """The best bargain, counting what must be bought first and the wait for the gold."""
        side, prices, gold = self.side, self.prices, self.side.purse["gold"]
        point = PER_POINT * self.duel.catalogue.settings["upgrade bonus"]
        best, wish = 0.0, None
        for name, moves in _UPGRADES.items() if self.style.upgrades else ():
            if count := self.classes.count(name):
                move = next((move for move in moves if move in prices), None)
                gain = _UPGRADE_APPEAL * point * (count + _UNITS_TO_COME)
                if move and (bargain := _bargain(gain, prices[move], gold)) > best:
                    best, wish = bargain, move
        if not self.has_slot and "buy capacity" not in prices:
            return wish
        room = 0 if self.has_slot else prices["buy capacity"]
        for card in self.duel.market:
            first, outlay, gain = "", card.numeral + room * _SHARE_OF_SHEET, card_worth(card)
            if side.unlocked.isdisjoint(card.sheet_classes):
                first = min([_UNLOCK[name] for name in card.sheet_classes], key=prices.__getitem__)
                outlay += prices[first] * _SHARE_OF_UNLOCK
            for name in card.sheet_classes:
                gain += point * ((name in side.attack_upgrades) + (name in side.defence_upgrades))
            if (bargain := _bargain(gain, outlay, gold)) > best:
                best = bargain
                wish = "buy capacity" if not self.has_slot else first or f"recruit {card.name}"
                prices.setdefault(wish, card.numeral)
        return wish

    def _spare_gold_purchase(self) -> str | None:
        """For when the army can grow no more."""
        owned = [school for school in self.schools if school in self.side.unlocked]
        for plan in (*(owned or ["pyro"]), "traps"):
            if wish := self._plan(plan):
                return wish
        return "buy die" if "buy die" in self.prices else None


def _bargain(gain: float, outlay: float, gold: int) -> float:
    return gain / (outlay + 0.1 + _IMPATIENCE * (outlay - gold if outlay > gold else 0))
