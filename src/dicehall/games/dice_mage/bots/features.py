"""Describes a duel between turns in numbers. No card's name plays any part."""

from math import sqrt
from typing import Final

from dicehall.games.dice_mage.bots.casting import trap_worth
from dicehall.games.dice_mage.bots.fighting import Line, damage_past, line_of
from dicehall.games.dice_mage.bots.worth import PER_POINT, card_worth
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, FURTHER_COLOURS, SCHOOLS, Card
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Side, Unit

_FRAIL: Final = 2
"""A unit with this much health or less dies to almost anything."""


def features(duel: Duel) -> list[float]:
    found: list[float] = []
    add_features(duel, found)
    return found


def add_features(duel: Duel, found: list[float]) -> None:
    """Describes the side that is about to roll, and then the other."""
    armies = [duel.units_of(0), duel.units_of(1)]
    lines = [line_of(armies[0]), line_of(armies[1])]
    for seat in (duel.active, 1 - duel.active):
        side, foe, rivals = duel.sides[seat], duel.sides[1 - seat], lines[1 - seat]
        awake = tuple([rivals[n] for n, unit in enumerate(armies[1 - seat]) if not unit.tapped])
        found += _army(armies[seat], lines[seat])
        found += _threat(_unfrozen(armies[seat], lines[seat]), awake, rivals, max(foe.life, 1))
        found += _sheet(duel, side, len(armies[seat]), max(min(side.life, foe.life), 0))
        found += _market(duel, side)
        found += _hand(side)
        traps = 0.0
        for held in side.traps:
            traps += trap_worth(duel, seat, held.card)
        found += ["traps" in side.unlocked, len(side.traps), traps]


def _unfrozen(units: list[Unit], line: Line) -> Line:
    for unit in units:
        if unit.frozen:
            return line_of([other for other in units if not other.frozen])
    return line


def _army(units: list[Unit], line: Line) -> list[float]:
    worth = best = 0.0
    attack = health = flying = reaching = armor = sturdiest = frail = 0
    for fighter in line:
        worth += fighter.worth
        attack += fighter.attack
        health += fighter.health
        armor += fighter.armor
        if fighter.reaches:
            reaching += fighter.attack
        if fighter.flies:
            flying += fighter.attack
        if fighter.health + fighter.armor <= _FRAIL:
            frail += 1
        best = max(best, fighter.worth)
        sturdiest = max(sturdiest, fighter.health + fighter.armor)
    draining = trampling = active = passive = neutral = 0
    for unit in units:
        card = unit.card
        draining += unit.attack if "LIFELINK" in unit.keywords else 0
        trampling += unit.attack if "TRAMPLE" in unit.keywords else 0
        neutral += 0 if card.letters else 1
        if "ACT" in card.triggers or "ATTACK" in card.triggers:
            active += 1
        elif card.triggers and "SUMMON" not in card.triggers:
            passive += 1
    return [
        *[len(line), min(len(line), 1), worth, sqrt(worth), best, attack, health, flying],
        *[reaching, armor, sturdiest, frail, draining, trampling, active, passive, neutral],
    ]


def _threat(line: Line, awake: Line, rivals: Line, foe_life: int) -> list[float]:
    """What the army could do next turn, against the units that are untapped and against all."""
    past = damage_past(line, awake)
    later = past if len(awake) == len(rivals) else damage_past(line, rivals)
    attack = fearless = deadly = 0
    for fighter in line:
        attack += fighter.attack
        is_safe = is_deadly = True
        for rival in rivals:
            if rival.reaches or not fighter.flies:
                is_safe = is_safe and rival.attack - fighter.armor < (
                    1 if rival.deadly else fighter.health
                )
                is_deadly = is_deadly and fighter.attack - rival.armor >= (
                    1 if fighter.deadly else rival.health
                )
        fearless += fighter.attack if is_safe else 0
        deadly += fighter.attack if is_deadly else 0
    return [
        *[len(awake), past, later, fearless, deadly, past >= foe_life],
        *[min(past / foe_life, 1.5), min(later / foe_life, 1.5), min(attack / foe_life, 2.0)],
    ]


def _sheet(duel: Duel, side: Side, units: int, lower_life: int) -> list[float]:
    gold, life = side.purse["gold"], max(side.life, 0)
    gold_faces = mana_faces = 0
    for pays in side.faces:
        if pays == "gold":
            gold_faces += 1
        elif pays:
            mana_faces += 1
    income, mana_income = side.dice * gold_faces / 6, side.dice * mana_faces / 6
    room = side.sheets * duel.catalogue.settings["slots per sheet"] - units
    found: list[float] = [
        *[min(life, 80), sqrt(life), min(life, 6), min(side.turns, 20)],
        *[min(gold, 20), min(gold, 6), min(gold, 3), income, mana_income, side.dice],
        # Income is worth more the longer the game has to run.
        *[(income + mana_income) * sqrt(lower_life), side.sheets, min(room, 3), min(room, 1)],
    ]
    for name in CLASSES:
        upgrades = int(name in side.attack_upgrades) + int(name in side.defence_upgrades)
        found += [name in side.unlocked, upgrades]
    # The network knows only the printed schools, so a further one counts as a share of each.
    further = 0.0
    for pays in side.faces if mana_faces else ():
        if pays in FURTHER_COLOURS:
            further += 1 / len(SCHOOLS)
    for school in SCHOOLS:
        found.append(1.0 if school in side.unlocked else min(further, 1.0))
    return found


def _market(duel: Duel, side: Side) -> list[float]:
    """The best unit that the side may recruit, and the best bargain."""
    best = bargain = 0.0
    point = PER_POINT * duel.catalogue.settings["upgrade bonus"]
    for card in duel.market:
        is_open, upgrades = False, 0
        for name in card.sheet_classes:
            if name in side.unlocked:
                is_open = True
                upgrades += int(name in side.attack_upgrades) + int(name in side.defence_upgrades)
        if is_open:
            worth = card_worth(card) + point * upgrades
            best, bargain = max(best, worth), max(bargain, worth / (card.numeral + 1))
    return [best > 0, best, bargain]


def _hand(side: Side) -> list[float]:
    purse = side.purse
    bodies = spells = at_hand = soon = 0.0
    numerals = letters = removal = 0
    for held in side.hand:
        card = held.card
        worth = card_worth(card)
        if card.kind == "unit":
            bodies += worth
        else:
            spells += worth
        numerals += card.numeral
        letters += len(card.letters)
        removal += int(_removes_units(card))
        short = max(len(card.letters) - purse[card.letters[0]], 0) if card.letters else 0
        at_hand += 0.0 if short else worth
        soon += worth / (1 + 0.4 * short + 0.2 * card.numeral)
    mana = usable = 0
    for colour, amount in purse.items():
        if amount and colour != "gold":
            mana += amount
            wanted = 0
            for held in side.hand:
                wanted += held.card.letters.count(colour)
            usable += min(amount, wanted)
    return [
        *[len(side.hand), bodies, spells, at_hand, soon, numerals, letters, removal],
        *[min(mana, 12), usable, min(mana, numerals + letters)],
    ]


def _removes_units(card: Card) -> bool:
    for ability in card.abilities:
        for step in ability.steps:
            if step.verb in ("damage", "destroy", "steal") and step.target is not None:
                return step.target.kind in ("one", "upto", "all")
    return False
