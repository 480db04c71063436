"""M6 to M9: the three phases of a turn."""

from typing import Final

from dicehall.core.words import player
from dicehall.games.dice_mage.engine import actions, event_text, sheet
from dicehall.games.dice_mage.engine.check import check
from dicehall.games.dice_mage.engine.combat import begin_combat, why_not_attack
from dicehall.games.dice_mage.engine.duel import Duel, Question, Task
from dicehall.games.dice_mage.engine.picking import Discard
from dicehall.games.dice_mage.engine.pieces import NONE, Unit
from dicehall.games.dice_mage.engine.stats import refresh
from dicehall.games.dice_mage.engine.steps import roll_dice
from dicehall.games.dice_mage.engine.traps import AFTERMATH, settle
from dicehall.games.dice_mage.engine.units import take_control, trigger


def begin_turn(duel: Duel) -> None:
    duel.phase = "resources"
    duel.attacked = duel.waived = False
    duel.actions = 0
    seat = duel.active
    for unit in duel.units:
        if unit.controller == seat:
            unit.tapped = unit.frozen
            unit.frozen = unit.sick = False
    duel.log.note(event_text.turn, seat, duel.sides[seat].turns + 1)
    duel.stack.append(ROLL)


class Roll(Question):
    kind = "roll"

    def prompt(self, duel: Duel) -> str:
        return "Your turn. Roll your dice."

    def moves(self, duel: Duel) -> list[str]:
        return ["roll"]

    def answer(self, duel: Duel, move: str) -> None:
        side = duel.sides[duel.active]
        side.roll = tuple(roll_dice(duel, duel.active, side.dice))
        for unit in duel.units:
            if unit.card.triggers and unit.controller == duel.active:
                _raise_roll_triggers(duel, unit, side.roll)
        duel.chain = 0
        if duel.raised:
            duel.stack.append(_BEGIN_ACTION)
            settle(duel)
        else:
            _BEGIN_ACTION.run(duel)


def _raise_roll_triggers(duel: Duel, unit: Unit, roll: tuple[int, ...]) -> None:
    trigger(duel, unit, "START")
    for ability in unit.card.abilities:
        if ability.trigger == "ROLL":
            duel.raised += [unit.effect(ability)] * roll.count(ability.face)


class BeginAction(Task):
    def run(self, duel: Duel) -> None:
        duel.phase = "action"
        duel.stack.append(ACT)


class Act(Question):
    """The question of the Action phase: buy, recruit, play, use, attack or end the turn."""

    kind = "action"

    def prompt(self, duel: Duel) -> str:
        is_spent = self.moves(duel) == ["end"]
        if duel.must_win and is_spent:
            return "There is nothing more that you can do."
        if duel.must_win:
            life = duel.sides[1 - duel.active].life
            return f"Win this turn: take their {'last ' * duel.attacked}{life} life."
        if is_spent:
            return "There is nothing more that you can do this turn. Your gold and mana keep."
        return "Buy, recruit, play cards or attack, then end your turn."

    def moves(self, duel: Duel) -> list[str]:
        seat = duel.active
        side = duel.sides[seat]
        # One pass over the units, since a search spends more time here than anywhere else.
        free, may_attack, may_use = duel.slots(seat), False, False
        for unit in duel.units:
            if unit.controller == seat:
                free -= 1
                may_attack = may_attack or not (duel.attacked or unit.why_not_ready())
                may_use = may_use or "ACT" in unit.card.triggers
            elif unit.lender == seat:
                free -= 1
        moves = sheet.affordable(duel, side)
        if free > 0 and side.unlocked:
            moves += actions.recruits(duel, side)
        if side.hand and (cards := actions.playable(duel, side, free > 0)):
            moves += sorted([f"play {card.name}" for card in cards])
        if may_use:
            for move, (unit, index) in actions.activations(duel).items():
                if not actions.why_not_use(duel, unit, index):
                    moves.append(move)
        if may_attack:
            moves.append("attack")
        moves.append("end")
        return moves

    def answer(self, duel: Duel, move: str) -> None:
        duel.chain = 0
        if move == "end":
            return _end_turn(duel)
        duel.actions += 1
        verb, _, name = move.partition(" ")
        duel.stack.append(self)
        if verb == "recruit":
            actions.recruit(duel, duel.catalogue.cards[name])
            return settle(duel)
        if verb == "attack":
            return begin_combat(duel)
        duel.stack.append(AFTERMATH)
        if verb == "play":
            return actions.play(duel, duel.catalogue.cards[name])
        if verb == "use":
            return actions.use(duel, *actions.activations(duel)[move])
        sheet.buy(duel, move)
        # Drawing cards may change what a condition finds, and nothing else that a check sees.
        return check(duel) if duel.catalogue.has_conditional_auras else None

    def refusal(self, duel: Duel, move: str) -> str | None:
        side = duel.sides[duel.active]
        verb, _, name = move.partition(" ")
        card = duel.catalogue.cards.get(name)
        if purchase := sheet.purchases(duel.catalogue).get(move):
            return sheet.why_not_buy(duel, side, purchase)
        if move == "attack":
            return why_not_attack(duel)
        if verb == "recruit":
            if card in duel.market:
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


def announce_end(duel: Duel) -> None:
    """M9a: raises the END abilities."""
    duel.phase = "discard"
    for unit in duel.units:
        if "END" in unit.card.triggers and unit.controller == duel.active:
            trigger(duel, unit, "END")


def _end_turn(duel: Duel) -> None:
    announce_end(duel)
    if duel.raised:
        duel.stack.append(DISCARD_DOWN)
        settle(duel)
    else:
        DISCARD_DOWN.run(duel)


class DiscardDown(Task):
    """M9b: has each player discard down to the hand limit."""

    def run(self, duel: Duel) -> None:
        limit = duel.catalogue.settings["hand limit"]
        for seat in (duel.active, 1 - duel.active):
            if (extra := len(duel.sides[seat].hand) - limit) > 0:
                return duel.then(Discard(seat, extra), self)
        return _clean_up(duel)


def _clean_up(duel: Duel) -> None:
    """M9c: all in one step, so a unit that lived on a boost does not die of its damage."""
    has_changed = duel.catalogue.has_conditional_auras  # The discards may have changed a stat.
    for unit in duel.units:
        unit.damage, unit.used = 0, ()
        if unit.boost != (0, 0) or unit.granted or unit.stripped or unit.lender is not None:
            has_changed = True
            unit.boost, unit.granted, unit.stripped = (0, 0), NONE, NONE
            if unit.lender is not None:
                take_control(duel, unit, unit.lender, for_good=True)
    if has_changed:
        refresh(duel)
        check(duel)
    if duel.queue:
        # Whatever these triggers do belongs to this turn, so must be cleaned up too.
        duel.then(AFTERMATH, DISCARD_DOWN)
    elif not duel.outcome:
        _pass_turn(duel)


def _pass_turn(duel: Duel) -> None:
    duel.sides[duel.active].turns += 1
    limit = duel.catalogue.settings["turn limit"]
    if duel.must_win:
        other = 1 - duel.active
        duel.end((other,), f"{player(other)} survives with {duel.sides[other].life} life.")
    elif duel.sides[0].turns >= limit and duel.sides[1].turns >= limit:
        duel.end((), f"A draw: both players have had {limit} turns.")
    else:
        duel.active = 1 - duel.active
        begin_turn(duel)


ACT: Final = Act()
ROLL: Final = Roll()
_BEGIN_ACTION: Final = BeginAction()
DISCARD_DOWN: Final = DiscardDown()
