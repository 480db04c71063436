"""M37 to M41: the four steps of combat."""

from dataclasses import dataclass

from dicehall.core.words import player
from dicehall.games.dice_mage.cards.vocabulary import Ability
from dicehall.games.dice_mage.engine.check import check
from dicehall.games.dice_mage.engine.duel import Duel, Question, Task
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.selection import matches
from dicehall.games.dice_mage.engine.stats import refresh
from dicehall.games.dice_mage.engine.traps import AFTERMATH, Window
from dicehall.games.dice_mage.engine.units import damage_player, damage_unit, trigger

_STRIKE = Ability("combat damage")


def why_not_attack(duel: Duel) -> str | None:
    if duel.attacked:
        return "You have already attacked this turn (M8)."
    if all(unit.why_not_ready() for unit in duel.units_of(duel.active)):
        return "None of your units is ready to attack."
    return None


def begin_combat(duel: Duel) -> None:
    duel.attacked, duel.phase = True, "combat"
    text = f"{player(duel.active)} announces an attack."
    duel.tell({"type": "combat", "seat": duel.active, "text": text})
    duel.then(Window("combat"), BeginAttackers(), EndCombat())


def _attackers(duel: Duel) -> list[Unit]:
    return [unit for unit in duel.units if unit.attacking]


def _blockers(duel: Duel, attacker: Unit) -> list[Unit]:
    return [unit for unit in duel.units if unit.blocking == attacker.id]


def _named_units(duel: Duel, move: str) -> list[Unit]:
    numbers = [word[1:] for word in move.split() if word[0] == "#"]
    return [unit for number in numbers for unit in duel.units if str(unit.id) == number]


@dataclass(frozen=True, slots=True)
class BeginAttackers(Task):
    def run(self, duel: Duel) -> None:
        duel.phase = "attackers"
        duel.then(DeclareAttackers())


@dataclass(frozen=True, slots=True)
class DeclareAttackers(Question):
    kind = "attackers"

    def is_draft(self, duel: Duel) -> bool:
        return True

    def prompt(self, duel: Duel) -> str:
        return "Choose your attackers."

    def moves(self, duel: Duel) -> list[str]:
        ready = [unit for unit in duel.units_of(duel.active) if not unit.why_not_ready()]
        return [*(f"send #{unit.id}" for unit in ready), "done"]

    def answer(self, duel: Duel, move: str) -> None:
        if move != "done":
            (unit,) = _named_units(duel, move)
            unit.attacking = unit.tapped = True
            refresh(duel)
            duel.tell({"type": "attacked", "unit": unit.id, "text": f"{unit} attacks."})
            duel.then(self)
        elif attackers := _attackers(duel):
            for unit in attackers:
                trigger(duel, unit, "ATTACK")
            duel.then(*AFTERMATH, Window("combat"), BeginBlockers())
            check(duel)

    def refusal(self, duel: Duel, move: str) -> str | None:
        match move.split()[0], _named_units(duel, move):
            case "send", [unit] if unit.controller != duel.active:
                return f"{unit} is not yours."
            case "send", [unit] if unit.why_not_ready():
                return f"{unit} {unit.why_not_ready()} (M38)."
        return None


@dataclass(frozen=True, slots=True)
class BeginBlockers(Task):
    def run(self, duel: Duel) -> None:
        if _attackers(duel):
            duel.phase = "blockers"
            duel.then(DeclareBlockers())


def why_not_block(attacker: Unit, blocker: Unit) -> str | None:
    if not attacker.attacking:
        return f"{attacker} is not attacking."
    if blocker.controller == attacker.controller:
        return f"{blocker} is not yours."
    if blocker.tapped:
        return f"{blocker} is tapped (M39)."
    if blocker.blocking:
        return f"{blocker} is already blocking (M39)."
    if "FLYING" in attacker.keywords and not blocker.keywords & {"FLYING", "RANGED"}:
        return f"Only a FLYING or RANGED unit can block {attacker} (M42a)."
    return None


@dataclass(frozen=True, slots=True)
class DeclareBlockers(Question):
    kind = "blockers"

    def seat(self, duel: Duel) -> int:
        return 1 - duel.active

    def is_open(self, duel: Duel) -> bool:
        return any(unit.blocking for unit in duel.units) or len(self.moves(duel)) > 1

    def is_draft(self, duel: Duel) -> bool:
        return any(unit.blocking for unit in duel.units)

    def prompt(self, duel: Duel) -> str:
        return "Choose your blockers."

    def moves(self, duel: Duel) -> list[str]:
        free = [u for u in duel.units_of(1 - duel.active) if not (u.tapped or u.blocking)]
        blocks = [
            f"block #{attacker.id} with #{blocker.id}"
            for attacker in _attackers(duel)
            for blocker in free
            if why_not_block(attacker, blocker) is None
        ]
        return [*blocks, "done"]

    def answer(self, duel: Duel, move: str) -> None:
        if move == "done":
            return self.run(duel)
        attacker, blocker = _named_units(duel, move)
        attacker.blocked, blocker.blocking = True, attacker.id
        text = f"{blocker} blocks {attacker}."
        duel.tell({"type": "blocked", "unit": attacker.id, "source": blocker.id, "text": text})
        return duel.then(self)

    def run(self, duel: Duel) -> None:
        for unit in duel.units:
            foes = [o for o in duel.units if unit.id == o.blocking or o.id == unit.blocking]
            for ability in unit.card.abilities:
                fights = ability.trigger == "FIGHT" and any(
                    matches(ability.foes, foe, unit.controller, unit.id) for foe in foes
                )
                if fights or (ability.trigger == "BLOCK" and unit.blocking):
                    duel.raised.append(unit.effect(ability))
        duel.then(*AFTERMATH, Window("combat"), BeginDamage())
        check(duel)

    def refusal(self, duel: Duel, move: str) -> str | None:
        match move.split()[0], _named_units(duel, move):
            case "block", [attacker, blocker]:
                return why_not_block(attacker, blocker)
        return None


@dataclass(frozen=True, slots=True)
class BeginDamage(Task):
    def run(self, duel: Duel) -> None:
        if _attackers(duel):
            duel.phase = "damage"
            duel.then(*shares(duel), DealDamage(), *AFTERMATH)


def shares(duel: Duel) -> list["Assign"]:
    return [Assign(a.id, b.id) for a in _attackers(duel) for b in _blockers(duel, a)]


def lethal(unit: Unit) -> int:
    """M42f: the smallest hit that kills it."""
    return unit.defence - unit.damage + ("ARMOR" in unit.keywords)


@dataclass(frozen=True, slots=True)
class Assign(Question):
    """M41: how much of an attacker's damage one blocker gets. Blockers are taken oldest first."""

    kind = "assign"
    attacker: int
    blocker: int

    def amounts(self, duel: Duel) -> range:
        attacker = duel.unit(self.attacker)
        assert attacker is not None
        *others, last = _blockers(duel, attacker)
        left = attacker.attack - sum(duel.split.get(unit.id, 0) for unit in others)
        if self.blocker != last.id:
            return range(left + 1)
        tramples = "TRAMPLE" in attacker.keywords and all(
            duel.split[unit.id] >= lethal(unit) for unit in others
        )
        return range(min(lethal(last), left) if tramples else left, left + 1)

    def is_open(self, duel: Duel) -> bool:
        return len(self.amounts(duel)) > 1

    def is_draft(self, duel: Duel) -> bool:
        return bool(duel.split)

    def prompt(self, duel: Duel) -> str:
        return (
            f"{duel.unit(self.attacker)} has {self.amounts(duel)[-1]} damage left to deal. "
            f"How much goes to {duel.unit(self.blocker)}?"
        )

    def moves(self, duel: Duel) -> list[str]:
        return [f"assign {amount} to #{self.blocker}" for amount in self.amounts(duel)]

    def proposed_amount(self, duel: Duel) -> int:
        """Just enough to kill it if that can be, and otherwise as little as may be."""
        blocker, amounts = duel.unit(self.blocker), self.amounts(duel)
        return lethal(blocker) if blocker and lethal(blocker) in amounts else amounts[0]

    def proposal(self, duel: Duel) -> list[str]:
        return [f"assign {self.proposed_amount(duel)} to #{self.blocker}"]

    def answer(self, duel: Duel, move: str) -> None:
        duel.split[self.blocker] = int(move.split()[1])

    def run(self, duel: Duel) -> None:
        duel.split[self.blocker] = self.amounts(duel)[0]


@dataclass(frozen=True, slots=True)
class DealDamage(Task):
    """Nothing dies before the check, so dealing the hits in turn is dealing them at once."""

    def run(self, duel: Duel) -> None:
        for attacker in _attackers(duel):
            left, strike = attacker.attack, attacker.effect(_STRIKE)
            for blocker in _blockers(duel, attacker):
                left -= duel.split[blocker.id]
                damage_unit(duel, strike, duel.split[blocker.id], blocker)
                damage_unit(duel, blocker.effect(_STRIKE), blocker.attack, attacker)
            if not attacker.blocked or "TRAMPLE" in attacker.keywords:
                damage_player(duel, strike, left, 1 - duel.active)
        duel.split.clear()
        check(duel)


@dataclass(frozen=True, slots=True)
class EndCombat(Task):
    def run(self, duel: Duel) -> None:
        for unit in duel.units:
            unit.leave_combat()
        duel.phase = "action"
        duel.then(*AFTERMATH)
        check(duel)
