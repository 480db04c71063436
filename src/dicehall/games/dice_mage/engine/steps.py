"""M46: what each step of an ability does. There is one implementation of each, for all cards."""

from typing import Final

from dicehall.games.dice_mage.cards.vocabulary import Amount, Dice, Step, Target
from dicehall.games.dice_mage.cards.wording import stats_text
from dicehall.games.dice_mage.engine import event_text, piles, units
from dicehall.games.dice_mage.engine.duel import Duel, Task
from dicehall.games.dice_mage.engine.picking import Discard, Pluck, Search
from dicehall.games.dice_mage.engine.pieces import Effect, Found, Unit
from dicehall.games.dice_mage.engine.selection import amount_of, select, select_dead, select_players
from dicehall.games.dice_mage.engine.stats import refresh

_MOVE_UNITS: Final = ("bounce", "steal", "borrow")
_ALTER_UNITS: Final = ("boost", "counter", "grant", "strip")


class Resolve(Task):
    """Runs one step of the innermost effect. A step may ask a question before the next."""

    def __init__(self, index: int = 0) -> None:
        self.index = index

    def run(self, duel: Duel) -> None:
        effect = duel.effect
        if effect.cancelled:
            return
        is_last = self.index + 1 == len(effect.ability.steps)
        if not is_last:
            duel.then(Resolve(self.index + 1))
        step = effect.ability.steps[self.index]
        if duel.catalogue.has_conditional_auras:
            refresh(duel)
        test = step.condition
        if test and not test.holds(_figure(duel, test.left), _figure(duel, test.right)):
            if step.target and not is_last:
                duel.effect = effect._replace(it=_find(duel, step.target, self.index))
            return
        amount = _figure(duel, step.amount)
        if step.target is None:
            _untargeted(duel, step, amount, effect.seat)
        else:
            found = _find(duel, step.target, self.index)
            it = _targeted(duel, step, amount, found)
            if not is_last:
                duel.effect = effect._replace(it=it)
        if step.verb in _MOVE_UNITS:
            refresh(duel)


def _figure(duel: Duel, amount: Amount) -> int:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Dice):
        return _throw(duel, amount.count)
    return amount_of(duel, amount, duel.effect)


def _throw(duel: Duel, count: int) -> int:
    """M53: rolls dice for their total. They earn nothing."""
    if fixed := duel.throws:
        fixed.counts.append(count)
        if len(fixed.totals) < len(fixed.counts):
            fixed.totals.append(count)
        return fixed.totals[len(fixed.counts) - 1]
    dice = duel.chance.dice("dice", duel.effect.seat, count)
    duel.log.note(event_text.threw, duel.effect, dice)
    return sum(dice)


def _find(duel: Duel, target: Target, index: int) -> Found:
    effect = duel.effect
    match target.kind:
        case "self":
            return Found(units=(effect.source,))
        case "you":
            return Found(seats=(effect.seat,))
        case "foe":
            return Found(seats=(1 - effect.seat,))
        case "players":
            return Found(seats=(duel.active, 1 - duel.active))
        case "it":
            return effect.it
        case "all" if target.filters.dead:
            return Found(dead=tuple(select_dead(duel, target.filters, effect)))
        case "all":
            numbers = tuple([unit.id for unit in select(duel, target.filters, effect)])
            return Found(numbers, select_players(duel, target.filters, effect))
    return effect.chosen[effect.ability.aimed.index(index)]


def _targeted(duel: Duel, step: Step, amount: int, found: Found) -> Found:
    """Applies a step to its targets. Returns what `it` means for the next step."""
    effect = duel.effect
    if step.verb == "negate":
        _negate(duel)
    elif step.verb == "revive":
        return _revive(duel, effect.seat, found)
    elif step.verb == "pluck":
        # Each question goes on top of the last, so the active player's is put there last.
        for seat in reversed(found.seats):
            Pluck(effect.seat, seat).begin(duel)
    elif step.verb == "damage":
        for seat in found.seats:
            units.damage_player(duel, units.dealer_of(duel, effect), amount, seat)
    in_play = {unit.id: unit for unit in duel.units}
    targets = [in_play[number] for number in found.units if number in in_play]
    if step.verb in _ALTER_UNITS:
        _alter_units(duel, step, amount, targets)
    else:
        for unit in targets:
            _change_unit(duel, step, amount, effect, unit)
    return found


def _alter_units(duel: Duel, step: Step, amount: int, targets: list[Unit]) -> None:
    """Changes stats or keywords. The events come last, so that a table shows the new stats."""
    if step.verb == "counter" and not amount:
        return
    told = [_alter_unit(step, amount, unit) for unit in targets]
    refresh(duel)
    for unit, what in zip(targets, told, strict=True):
        units.tell_change(duel, unit, what)


def _alter_unit(step: Step, amount: int, unit: Unit) -> str:
    """Returns what happened, in the words that follow the unit's name."""
    attack, defence = step.stats
    match step.verb:
        case "boost":
            unit.boost = (unit.boost[0] + attack, unit.boost[1] + defence)
            return f"gets {stats_text(attack, defence)} this turn"
        case "counter":
            attack, defence = attack * amount, defence * amount
            unit.counters = (unit.counters[0] + attack, unit.counters[1] + defence)
            return f"gets {stats_text(attack, defence)} in counters"
        case "grant":
            unit.granted, unit.stripped = unit.granted | {step.word}, unit.stripped - {step.word}
            return f"gains {step.word} this turn"
    unit.stripped |= {step.word}
    return f"loses {step.word} this turn"


def _change_unit(duel: Duel, step: Step, amount: int, effect: Effect, unit: Unit) -> None:
    match step.verb:
        case "damage":
            units.damage_unit(duel, units.dealer_of(duel, effect), amount, unit)
        case "destroy":
            unit.destroyed = True
        case "tap" | "untap":
            unit.tapped = step.verb == "tap"
            unit.frozen &= unit.tapped
            units.tell_change(duel, unit, f"is {step.verb}ped")
        case "freeze":
            unit.tapped = unit.frozen = True
            units.tell_change(duel, unit, "is frozen, and will not untap in its next turn")
        case "bounce":
            units.bounce(duel, unit)
        case "steal" | "borrow":
            units.take_control(duel, unit, effect.seat, for_good=step.verb == "steal")


def _negate(duel: Duel) -> None:
    # A spell is cast only with nothing else in progress, so it is the outermost effect.
    spell = duel.effects[0] = duel.effects[0]._replace(cancelled=True)
    duel.log.note(event_text.countered, spell)


def _revive(duel: Duel, seat: int, found: Found) -> Found:
    graveyard = duel.sides[seat].graveyard
    revived = []
    for card in found.dead:
        if card in graveyard and duel.free_slots(seat) > 0:
            graveyard.remove(card)
            revived.append(units.enter(duel, card, seat, "revives").id)
    return Found(units=tuple(revived))


def _untargeted(duel: Duel, step: Step, amount: int, seat: int) -> None:
    match step.verb:
        case "token" if duel.free_slots(seat) > 0:
            units.enter(duel, duel.catalogue.cards[step.word], seat, "gets the token")
        case "draw":
            piles.draw(duel, seat, step.word, amount)
        case "search":
            Search(seat, step.word).begin(duel)
        case "discard":
            duel.then(Discard(seat, amount))
        case "gain" if step.word == "life":
            units.gain_life(duel, seat, amount)
        case "gain":
            duel.sides[seat].purse[step.word] += amount
            duel.log.note(event_text.gained, seat, step.word, amount)
        case "roll" if amount:
            roll_dice(duel, seat, amount)


def roll_dice(duel: Duel, seat: int, count: int) -> list[int]:
    """M7: each die pays what its face shows."""
    side = duel.sides[seat]
    dice = duel.chance.dice("dice", seat, count)
    faces, purse = side.faces, side.purse
    for die in dice:
        if pays := faces[die - 1]:
            purse[pays] += 1
    duel.log.note(event_text.rolled, seat, dice, faces)
    return dice
