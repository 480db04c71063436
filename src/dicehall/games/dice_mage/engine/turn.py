"""M6 to M9: the three phases of a turn."""

from dataclasses import dataclass

from dicehall.core.words import player
from dicehall.games.dice_mage.engine import actions, sheet
from dicehall.games.dice_mage.engine.check import check
from dicehall.games.dice_mage.engine.combat import begin_combat, why_not_attack
from dicehall.games.dice_mage.engine.duel import Duel, Question, Task
from dicehall.games.dice_mage.engine.picking import Discard
from dicehall.games.dice_mage.engine.pieces import NONE
from dicehall.games.dice_mage.engine.steps import roll_dice
from dicehall.games.dice_mage.engine.traps import AFTERMATH
from dicehall.games.dice_mage.engine.units import take_control, trigger


def begin_turn(duel: Duel) -> None:
    duel.phase = "resources"
    duel.attacked = duel.waived = False
    duel.actions = 0
    for unit in duel.units_of(duel.active):
        unit.tapped = unit.sick = False
    text = f"Turn {duel.sides[duel.active].turns + 1} of {player(duel.active)} begins."
    duel.tell({"type": "turn", "seat": duel.active, "text": text})
    duel.then(Roll())


@dataclass(frozen=True, slots=True)
class Roll(Question):
    kind = "roll"

    def prompt(self, duel: Duel) -> str:
        return "Your turn. Roll your dice."

    def moves(self, duel: Duel) -> list[str]:
        return ["roll"]

    def answer(self, duel: Duel, move: str) -> None:
        side = duel.sides[duel.active]
        side.roll = tuple(roll_dice(duel, duel.active, side.dice))
        for unit in duel.units_of(duel.active):
            trigger(duel, unit, "START")
            for ability in unit.card.abilities_on("ROLL"):
                duel.raised += [unit.effect(ability)] * side.roll.count(ability.face)
        duel.chain = 0
        duel.then(*AFTERMATH, BeginAction())
        check(duel)


@dataclass(frozen=True, slots=True)
class BeginAction(Task):
    def run(self, duel: Duel) -> None:
        duel.phase = "action"
        duel.then(Act())


@dataclass(frozen=True, slots=True)
class Act(Question):
    kind = "action"

    def prompt(self, duel: Duel) -> str:
        if self.moves(duel) == ["end"]:
            return "There is nothing more that you can do this turn. Your gold and mana keep."
        return "Buy, recruit, play cards or attack, then end your turn."

    def moves(self, duel: Duel) -> list[str]:
        side = duel.sides[duel.active]
        moves = sheet.affordable(duel, side)
        for card in actions.market(duel):
            if card.numeral <= side.purse["gold"] and not actions.why_not_recruit(duel, card):
                moves.append(f"recruit {card.name}")
        for card in sorted({hidden.card for hidden in side.hand}, key=lambda card: card.name):
            if not actions.why_not_play(duel, card):
                moves.append(f"play {card.name}")
        for move, (unit, index) in actions.activations(duel).items():
            if not actions.why_not_use(duel, unit, index):
                moves.append(move)
        return [*moves, "end"] if why_not_attack(duel) else [*moves, "attack", "end"]

    def answer(self, duel: Duel, move: str) -> None:
        duel.chain = 0
        if move == "end":
            return begin_discard(duel)
        duel.actions += 1
        duel.then(*AFTERMATH, self)
        verb, _, name = move.partition(" ")
        if verb == "attack":
            return begin_combat(duel)
        if verb == "play":
            return actions.play(duel, duel.catalogue.cards[name])
        if verb == "use":
            return actions.use(duel, *actions.activations(duel)[move])
        if verb == "recruit":
            actions.recruit(duel, duel.catalogue.cards[name])
        else:
            sheet.buy(duel, move)
        return check(duel)

    def refusal(self, duel: Duel, move: str) -> str | None:
        side = duel.sides[duel.active]
        verb, _, name = move.partition(" ")
        card = duel.catalogue.cards.get(name)
        if move in sheet.PURCHASES:
            return sheet.why_not_buy(duel, side, sheet.PURCHASES[move])
        if move == "attack":
            return why_not_attack(duel)
        if verb == "recruit":
            if card in actions.market(duel):
                return actions.why_not_recruit(duel, card)
            return "No such unit is in the stacks or the pool."
        if verb == "play":
            if card and any(hidden.card is card for hidden in side.hand):
                return actions.why_not_play(duel, card)
            return "No such card is in your hand."
        if verb == "use":
            found = actions.activations(duel).get(move)
            return actions.why_not_use(duel, *found) if found else "You have no such ability."
        return None


def begin_discard(duel: Duel) -> None:
    duel.phase = "discard"
    for unit in duel.units_of(duel.active):
        trigger(duel, unit, "END")
    duel.then(*AFTERMATH, DiscardDown(), CleanUp(), PassTurn())
    check(duel)


@dataclass(frozen=True, slots=True)
class DiscardDown(Task):
    """M9b."""

    def run(self, duel: Duel) -> None:
        limit = duel.catalogue.settings["hand limit"]
        seats = (duel.active, 1 - duel.active)
        duel.then(*(Discard(seat, len(duel.sides[seat].hand) - limit) for seat in seats))


@dataclass(frozen=True, slots=True)
class CleanUp(Task):
    """M9c: all in one step, so a unit that lived on a boost does not die of its damage."""

    def run(self, duel: Duel) -> None:
        for unit in duel.units:
            unit.damage, unit.boost, unit.used = 0, (0, 0), ()
            unit.granted = unit.stripped = NONE
            if unit.lender is not None:
                take_control(duel, unit, unit.lender, for_good=True)
        check(duel)
        if duel.queue:
            # Whatever these triggers do belongs to this turn, so must be cleaned up too.
            duel.then(*AFTERMATH, DiscardDown(), self)


@dataclass(frozen=True, slots=True)
class PassTurn(Task):
    def run(self, duel: Duel) -> None:
        duel.sides[duel.active].turns += 1
        limit = duel.catalogue.settings["turn limit"]
        if all(side.turns >= limit for side in duel.sides):
            duel.end((), f"A draw: both players have had {limit} turns.")
        else:
            duel.active = 1 - duel.active
            begin_turn(duel)
