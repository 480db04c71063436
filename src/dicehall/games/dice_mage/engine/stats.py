"""M28: works out every unit's ATK, DEF and keywords from scratch.

Whatever changes one of their inputs calls `refresh`, so the rest of the engine just reads them.
"""

from functools import lru_cache
from typing import Final, TypeAlias

from dicehall.games.dice_mage.cards.vocabulary import Card, Step
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import NONE, Unit
from dicehall.games.dice_mage.engine.selection import amount_of, matches

MOST_ATTACK: Final = 999
"""Each way to split an attacker's damage is a move, so a pack must not make it endless."""

_Bonus: TypeAlias = tuple[int, int, frozenset[str]]
"""ATK, DEF and keywords."""
_NO_BONUS: Final[_Bonus] = (0, 0, NONE)


def refresh(duel: Duel) -> None:
    """Works out every unit's ATK, DEF and keywords again."""
    sources = []
    for unit in duel.units:
        _without_auras(duel, unit)
        if "AURA" in unit.card.triggers:
            sources.append(unit)
    if sources and duel.catalogue.has_conditional_auras:
        _apply_conditional_auras(duel, sources)
    elif sources:
        _apply_auras(duel.units, sources)
    for unit in duel.units:
        if unit.attack < 0:
            unit.attack = 0
        elif unit.attack > MOST_ATTACK:
            unit.attack = MOST_ATTACK


def refresh_newcomer(duel: Duel, newcomer: Unit) -> None:
    """As `refresh`, after a unit enters play. With no aura, only that unit needs it."""
    for unit in duel.units:
        if "AURA" in unit.card.triggers:
            return refresh(duel)
    return _without_auras(duel, newcomer)


def refresh_for_battle(duel: Duel) -> None:
    """As `refresh`, after a change in who is attacking. Only some auras need it."""
    if duel.catalogue.has_battle_auras:
        refresh(duel)


def _without_auras(duel: Duel, unit: Unit) -> None:
    card, side = unit.card, duel.sides[unit.controller]
    attack = card.attack + unit.counters[0] + unit.boost[0]
    defence = card.defence + unit.counters[1] + unit.boost[1]
    for name in card.sheet_classes:
        if name in side.attack_upgrades:
            attack += duel.catalogue.settings["upgrade bonus"]
        if name in side.defence_upgrades:
            defence += duel.catalogue.settings["upgrade bonus"]
    unit.attack, unit.defence, unit.keywords = attack, defence, card.keywords
    if unit.granted or unit.stripped:
        unit.keywords = (card.keywords | unit.granted) - unit.stripped


def _apply_auras(units: list[Unit], sources: list[Unit]) -> None:
    # An ability refreshes after each of its steps, and few steps change what an aura selects.
    known = _known_bonuses(tuple([(source.card, source.controller) for source in sources]))
    for unit in units:
        seen_by_filters = unit.card, unit.controller, unit.keywords, unit.attacking
        bonus = known.get(seen_by_filters)
        if bonus is None:
            bonus = known[seen_by_filters] = _aura_bonus(unit, _aura_steps(sources))
        if bonus != _NO_BONUS:
            _give(unit, bonus)


def _apply_conditional_auras(duel: Duel, sources: list[Unit]) -> None:
    """M54. A condition may look at anything on the table, so nothing is cached."""
    steps = [(source, step) for source, step in _aura_steps(sources) if _holds(duel, source, step)]
    for unit in duel.units:
        _give(unit, _aura_bonus(unit, steps))


def _holds(duel: Duel, source: Unit, step: Step) -> bool:
    test = step.condition
    if test is None:
        return True
    effect = source.effect(source.card.abilities[0])
    return test.holds(amount_of(duel, test.left, effect), amount_of(duel, test.right, effect))


def _aura_steps(sources: list[Unit]) -> list[tuple[Unit, Step]]:
    return [
        (source, step)
        for source in sources
        for ability in source.card.abilities_on("AURA")
        for step in ability.steps
    ]


def _give(unit: Unit, bonus: _Bonus) -> None:
    attack, defence, granted = bonus
    unit.attack += attack
    unit.defence += defence
    if granted:
        unit.keywords |= granted - unit.stripped


@lru_cache(maxsize=256)
def _known_bonuses(sources: tuple[tuple[Card, int], ...]) -> dict[object, _Bonus]:
    """The cache for one set of auras, given as each one's card and controller."""
    return {}


def _aura_bonus(unit: Unit, steps: list[tuple[Unit, Step]]) -> _Bonus:
    """What all the auras give a unit. Their filters do not see the keywords they grant (M46)."""
    attack, defence, granted = 0, 0, NONE
    for source, step in steps:
        assert step.target is not None
        reaches = step.target.kind != "self" or unit is source
        if reaches and matches(step.target.filters, unit, source.controller, source.id):
            attack += step.stats[0]
            defence += step.stats[1]
            if step.verb == "grant":
                granted |= {step.word}
    return attack, defence, granted
