"""M12 and M13: whether an effect can be paid for, choosing X, and paying."""

from dataclasses import dataclass
from typing import Final

from dicehall.games.dice_mage.cards.vocabulary import COLOURS
from dicehall.games.dice_mage.engine.duel import Duel, Question, Task
from dicehall.games.dice_mage.engine.picking import Discard
from dicehall.games.dice_mage.engine.pieces import Effect
from dicehall.games.dice_mage.engine.steps import resource_text

MOST_X: Final = 99


def _price(effect: Effect, x: int) -> tuple[dict[str, int], int]:
    """What must be paid in a given kind, and how much more in any kind."""
    fixed = {kind: effect.ability.cost_in(kind, x) for kind in ("gold", *COLOURS)}
    card = effect.card
    if effect.source:
        return fixed, 0
    for letter in card.letters:
        fixed[letter] += 1
    if card.letters:
        return fixed, card.numeral
    fixed["gold"] += card.numeral
    return fixed, 0


def why_not_pay(duel: Duel, effect: Effect, x: int = 1, in_hand: bool = False) -> str | None:
    """`in_hand` says that the card itself has yet to leave the hand, so cannot be discarded."""
    side, ability = duel.sides[effect.seat], effect.ability
    fixed, loose = _price(effect, x)
    for kind, amount in fixed.items():
        if side.purse[kind] < amount:
            return f"It costs {resource_text(kind, amount)}, and you have {side.purse[kind]}."
    total, wealth = sum(fixed.values()) + loose, sum(side.purse.values())
    if wealth < total:
        return f"It costs {total} in gold and mana together, and you have {wealth}."
    if ability.cost_in("life", x) >= side.life:
        return "Paying life must leave you at least 1 (M13)."
    if ability.cost_in("discard", x) > len(side.hand) - in_hand:
        return "You have too few other cards to discard."
    unit = duel.unit(effect.source) if ability.cost_in("tap", x) else None
    if unit and (reason := unit.why_not_ready()):
        return f"{unit} {reason}."
    return None


@dataclass(frozen=True, slots=True)
class ChooseX(Question):
    kind = "x"

    def is_open(self, duel: Duel) -> bool:
        return duel.effect.ability.has_x

    def is_draft(self, duel: Duel) -> bool:
        return True

    def prompt(self, duel: Duel) -> str:
        return f"{duel.effect.card.name}: choose X."

    def moves(self, duel: Duel) -> list[str]:
        most = 1
        while most < MOST_X and why_not_pay(duel, duel.effect, most + 1) is None:
            most += 1
        return [f"x {x}" for x in range(1, most + 1)]

    def answer(self, duel: Duel, move: str) -> None:
        duel.effect = duel.effect._replace(x=int(move.split()[1]))


@dataclass(frozen=True, slots=True)
class PayCosts(Task):
    """Pays all that leaves no choice, then asks about the rest."""

    def run(self, duel: Duel) -> None:
        effect = duel.effect
        side, ability, x = duel.sides[effect.seat], effect.ability, effect.x
        fixed, loose = _price(effect, x)
        for kind, amount in fixed.items():
            side.purse[kind] -= amount
        side.life -= ability.cost_in("life", x)
        if ability.cost_in("tap", x) and (unit := duel.unit(effect.source)):
            unit.tapped = True
        duel.then(Discard(effect.seat, ability.cost_in("discard", x), as_cost=True), Pay(loose))


@dataclass(frozen=True, slots=True)
class Pay(Question):
    """A magical card's numeral, one coin at a time for as long as there is a choice."""

    kind = "pay"
    owed: int

    def is_open(self, duel: Duel) -> bool:
        purse = duel.sides[duel.active].purse
        return 0 < self.owed < sum(purse.values()) and len(self.moves(duel)) > 1

    def is_draft(self, duel: Duel) -> bool:
        return True

    def prompt(self, duel: Duel) -> str:
        return f"{duel.effect.card.name}: pay {self.owed} more, in gold or mana."

    def moves(self, duel: Duel) -> list[str]:
        return [f"pay {kind}" for kind, held in duel.sides[duel.active].purse.items() if held]

    def proposal(self, duel: Duel) -> list[str]:
        return self._pay_as_proposed(duel.clone())

    def proposed_payment(self, duel: Duel) -> dict[str, int]:
        """All that the proposal comes to, with the coins that it leaves no choice about."""
        trial = duel.clone()
        Pay(self.owed - len(self._pay_as_proposed(trial))).run(trial)
        before, after = duel.sides[duel.active].purse, trial.sides[duel.active].purse
        return {kind: held - after[kind] for kind, held in before.items() if held > after[kind]}

    def _pay_as_proposed(self, trial: Duel) -> list[str]:
        """Mana that the hand has no call for goes first, since only gold buys from the sheet."""
        side, moves = trial.sides[trial.active], list[str]()
        wanted = "".join(hidden.card.letters for hidden in side.hand)
        while Pay(self.owed - len(moves)).is_open(trial):
            spare = {c: side.purse[c] - wanted.count(c) for c in COLOURS} | {"gold": 0.5}
            kind = max((kind for kind in side.purse if side.purse[kind]), key=spare.__getitem__)
            side.purse[kind] -= 1
            moves.append(f"pay {kind}")
        return moves

    def answer(self, duel: Duel, move: str) -> None:
        duel.sides[duel.active].purse[move.split()[1]] -= 1
        duel.then(Pay(self.owed - 1))

    def run(self, duel: Duel) -> None:
        purse, owed = duel.sides[duel.active].purse, self.owed
        for kind in purse:
            paid = min(purse[kind], owed)
            purse[kind] -= paid
            owed -= paid
