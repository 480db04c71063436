"""M30: the check, which finds who has lost and what has died, and queues the triggers (M31)."""

from typing import Final

from dicehall.core.words import player
from dicehall.games.dice_mage.engine import event_text
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.piles import bury
from dicehall.games.dice_mage.engine.stats import refresh
from dicehall.games.dice_mage.engine.units import tell_watchers, trigger

MOST_TRIGGERS: Final = 200


def check(duel: Duel) -> None:
    """Ends the game if a player is out of life. Otherwise buries the dead and queues triggers."""
    if duel.sides[0].life <= 0 or duel.sides[1].life <= 0:
        return _end(duel)
    has_conditions = duel.catalogue.has_conditional_auras
    if has_conditions:
        refresh(duel)
    while dead := _dying(duel.units):
        if duel.catalogue.has_watchers:
            tell_watchers(duel, "DEATH", dead)
        may_change_stats = has_conditions
        for unit in dead:
            _die(duel, unit)
            may_change_stats |= "AURA" in unit.card.triggers
        if not may_change_stats:
            break
        refresh(duel)
    if duel.hits:
        duel.hits.clear()
    if duel.raised:
        _queue_triggers(duel)
    return None


def _dying(units: list[Unit]) -> list[Unit]:
    dead = []
    for unit in units:
        if unit.damage >= unit.defence or unit.destroyed:
            dead.append(unit)
    return dead


def _end(duel: Duel) -> None:
    for seat, side in enumerate(duel.sides):
        if side.life > 0:
            return duel.end((seat,), f"{player(seat)} wins: {player(1 - seat)} is out of life.")
    return duel.end((), "A draw: both players are out of life.")


def _die(duel: Duel, unit: Unit) -> None:
    duel.units.remove(unit)
    bury(duel, unit.card, unit.owner)
    duel.log.note(event_text.died, unit.controller, unit)
    trigger(duel, unit, "DEATH")
    for (_, victim), killer in duel.hits.items():
        if victim == unit.id:
            duel.raised += [killer._replace(ability=a) for a in killer.card.abilities_on("KILL")]


def _queue_triggers(duel: Duel) -> None:
    duel.raised.sort(key=lambda effect: (effect.seat != duel.active, effect.source))
    duel.queue += duel.raised
    duel.chain += len(duel.raised)
    duel.raised.clear()
    if duel.chain >= MOST_TRIGGERS:
        duel.end((), f"A draw: one action led to {MOST_TRIGGERS} triggers.")
