"""What a spell, an ability or a trap would gain if it were used now."""

from typing import Final

from dicehall.games.dice_mage.bots.fighting import Fighter, block_gain, line_of
from dicehall.games.dice_mage.bots.luck import outcomes
from dicehall.games.dice_mage.bots.worth import PER_POINT, life_worth, step_worth, worth
from dicehall.games.dice_mage.cards.vocabulary import Card, Step
from dicehall.games.dice_mage.engine.combat import lethal
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Effect, Unit
from dicehall.games.dice_mage.engine.selection import amount_of, select, select_dead, select_players

WIN: Final = 100.0


def gain_of(duel: Duel, effect: Effect) -> float:
    """What an effect gains if it is aimed well. `effect.it` is the unit of a summon window."""
    ability, total = effect.ability, 0.0
    if ability.costs:
        total -= 1.5 * ability.cost_in("discard", effect.x)
        total -= ability.cost_in("life", effect.x) * life_worth(duel.sides[effect.seat].life)
    for index, step in enumerate(ability.steps):
        target = step.target
        if target is None or target.kind in ("you", "foe", "players") or step.verb == "negate":
            for chance, sure in outcomes(duel, effect, step):
                total += chance * _plain_gain(duel, effect, sure)
        elif target.filters.dead:
            has_room = duel.free_slots(effect.seat) > 0
            total += step_worth(step) * (
                has_room and bool(select_dead(duel, target.filters, effect))
            )
        elif target.kind == "self" or (target.kind == "it" and not index):
            numbers = effect.it.units if target.kind == "it" else (effect.source,)
            units = [unit for unit in duel.units if unit.id in numbers]
            total += sum([aim_gain(duel, effect, index, unit) for unit in units])
        elif target.kind != "it":
            gains = [aim_gain(duel, effect, index, u) for u in select(duel, target.filters, effect)]
            for seat in select_players(duel, target.filters, effect):
                gains.append(player_gain(duel, effect, index, seat))
            if target.is_chosen and gains:
                gains.sort(reverse=True)
                further = gains[1 : amount_of(duel, target.limit, effect)]
                gains = [gains[0], *[gain for gain in further if gain > 0]]
            total += sum(gains)
    return total


def aim_gain(duel: Duel, effect: Effect, index: int, unit: Unit) -> float:
    """What a step gains on one unit, with the steps that follow on `it`."""
    total = 0.0
    for step in effect.ability.chains[index]:
        for chance, sure in outcomes(duel, effect, step) if step.target else []:
            total += chance * _unit_gain(duel, effect, sure, unit)
    return total


def player_gain(duel: Duel, effect: Effect, index: int, seat: int) -> float:
    """What a step gains on one player, with the steps that follow on `it`."""
    total, victim = 0.0, duel.sides[seat]
    for step in effect.ability.chains[index]:
        for chance, sure in outcomes(duel, effect, step):
            if sure.verb == "damage":
                amount = amount_of(duel, sure.amount, effect)
                harm = amount * life_worth(victim.life - amount)
                total += chance * (WIN if amount >= victim.life else harm)
            elif sure.verb == "pluck":
                total += chance * step_worth(sure) * bool(victim.hand)
    return -total if seat == effect.seat else total


def trap_worth(duel: Duel, seat: int, card: Card) -> float:
    """What setting a trap is worth against this opponent. One that never fits clogs its slot."""
    foe, total = duel.sides[1 - seat], 0.0
    for step in card.abilities[0].steps:
        if step.verb == "negate":
            total += step_worth(step) * (bool(foe.hand) + 0.1)
        elif step.verb == "strip":
            total += 2.0 * any(step.word in unit.keywords for unit in duel.units_of(1 - seat))
        else:
            total += step_worth(step) * (2.0 if step.verb == "boost" else 1.0)
    return total


def _plain_gain(duel: Duel, effect: Effect, step: Step) -> float:
    me, foe = duel.sides[effect.seat], duel.sides[1 - effect.seat]
    amount = amount_of(duel, step.amount, effect)
    match step.verb:
        case "damage":
            assert step.target is not None
            to_me = 0 if step.target.kind == "foe" else amount
            to_foe = 0 if step.target.kind == "you" else amount
            if to_me >= me.life:
                return -WIN
            if to_foe >= foe.life:
                return WIN
            return to_foe * life_worth(foe.life - to_foe) - to_me * life_worth(me.life - to_me)
        case "negate":
            spell = duel.effects[0]
            return sum(map(step_worth, spell.ability.steps)) + 1.0
        case "pluck":
            return step_worth(step) * bool(foe.hand)
        case "token":
            return step_worth(step) * (duel.free_slots(effect.seat) > 0)
        case "draw" | "search":
            return step_worth(step) * 1.3 * bool(duel.decks[step.word])
    return step_worth(step)


def _unit_gain(duel: Duel, effect: Effect, step: Step, unit: Unit) -> float:
    seat, verb = effect.seat, step.verb
    side = 1 if unit.controller == seat else -1
    if verb == "damage":
        amount = amount_of(duel, step.amount, effect)
        healed = amount * 0.4 * ("LIFELINK" in effect.keywords)
        if amount >= lethal(unit, effect.keywords):
            return healed - side * worth(unit)
        wound = max(amount - ("ARMOR" in unit.keywords), 0)
        return _swing(duel, seat, unit, 0, -wound) - side * 0.1
    if verb == "destroy":
        return -side * worth(unit)
    if verb == "bounce":
        return -side * worth(unit) * 0.7
    if verb == "counter":
        return side * sum(step.stats) * amount_of(duel, step.amount, effect) * PER_POINT
    may_attack = duel.active == seat and (not duel.attacked or duel.phase == "attackers")
    if verb in ("steal", "borrow"):
        if side > 0 or duel.free_slots(seat) <= 0:
            return 0.0
        blow = unit.attack * life_worth(duel.sides[1 - seat].life) + 1.5
        return worth(unit) * 2 if verb == "steal" else blow * may_attack
    if verb == "tap":
        return -side * worth(unit) * 0.25 * (may_attack and not unit.tapped)
    if verb == "freeze":
        # It misses its next attack, and cannot block in this turn or the one after.
        return (
            -side
            * worth(unit)
            * (0.45 + 0.2 * (may_attack and not unit.tapped))
            * (not unit.frozen)
        )
    if verb == "pluck":
        return 0.0  # It follows a target that could have been a player.
    if verb == "untap" and unit.frozen:
        return side * worth(unit) * 0.45
    if verb == "untap":
        is_needed = duel.active != seat and duel.phase == "attackers" and unit.tapped
        return side * worth(unit) * 0.35 * (is_needed and side > 0)
    if verb == "strip":
        is_in_time = unit.attacking and duel.phase == "attackers" and step.word in unit.keywords
        return -side * unit.attack * 0.7 * is_in_time
    # What is left is a boost or a keyword, which lasts for this turn alone.
    if unit.blocking or unit.blocked:
        if step.word == "LIFELINK":
            return side * unit.attack * life_worth(duel.sides[unit.controller].life)
        return _swing(duel, seat, unit, step.stats[0], step.stats[1], step.word == "DEADLY")
    will_strike = unit.attacking or (may_attack and side > 0 and not unit.why_not_ready())
    return side * (step.stats[0] + step.stats[1] * 0.5 or 0.6) * 0.5 * will_strike


def _swing(
    duel: Duel, seat: int, unit: Unit, attack: int, health: int, is_deadly: bool = False
) -> float:
    """What the seat gains in the block that this unit is part of, if the unit changes so."""
    attacker = duel.unit(unit.blocking) if unit.blocking else unit
    if attacker is None or not attacker.blocked:
        return 0.0
    fight = [attacker, *[other for other in duel.units if other.blocking == attacker.id]]
    before = line_of(fight)
    after, place = list(before), fight.index(unit)
    was = before[place]
    after[place] = Fighter(was.attack + attack, was.health + health, unit.keywords, was.worth)
    after[place].deadly |= is_deadly
    change = block_gain(after[0], tuple(after[1:])) - block_gain(before[0], before[1:])
    return -change if attacker.controller == seat else change
