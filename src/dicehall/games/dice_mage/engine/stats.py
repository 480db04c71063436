"""M28: works out every unit's ATK, DEF and keywords from scratch."""

from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.selection import matches


def refresh(duel: Duel) -> None:
    bonus = duel.catalogue.settings["upgrade bonus"]
    for unit in duel.units:
        card, side = unit.card, duel.sides[unit.controller]
        unit.attack = card.attack + unit.counters[0] + unit.boost[0]
        unit.defence = card.defence + unit.counters[1] + unit.boost[1]
        for name in card.classes:
            unit.attack += bonus * (name in side.attack_upgrades)
            unit.defence += bonus * (name in side.defence_upgrades)
        unit.keywords = (card.keywords | unit.granted) - unit.stripped
    _apply_auras(duel)
    for unit in duel.units:
        unit.attack = max(unit.attack, 0)


def _apply_auras(duel: Duel) -> None:
    # Keywords are granted last, because an aura's filters must not see them (M46).
    grants: list[tuple[Unit, str]] = []
    for source in duel.units:
        for ability in source.card.abilities:
            if ability.trigger != "AURA":
                continue
            for step in ability.steps:
                assert step.target is not None
                for unit in [source] if step.target.kind == "self" else duel.units:
                    if matches(step.target.filters, unit, source.controller, source.id):
                        unit.attack += step.stats[0]
                        unit.defence += step.stats[1]
                        if step.verb == "grant":
                            grants.append((unit, step.word))
    for unit, keyword in grants:
        unit.keywords |= {keyword} - unit.stripped
