"""M30: the check, which finds who has lost and what has died, and queues the triggers (M31)."""

from typing import Final

from dicehall.core.words import player
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.piles import bury
from dicehall.games.dice_mage.engine.stats import refresh
from dicehall.games.dice_mage.engine.units import trigger

MOST_TRIGGERS: Final = 200


def check(duel: Duel) -> None:
    alive = [seat for seat, side in enumerate(duel.sides) if side.life > 0]
    if not alive:
        return duel.end((), "A draw: both players are out of life.")
    if len(alive) == 1:
        winner = alive[0]
        return duel.end((winner,), f"{player(winner)} wins: {player(1 - winner)} is out of life.")
    while True:
        refresh(duel)
        dead = [unit for unit in duel.units if unit.destroyed or unit.damage >= unit.defence]
        if not dead:
            break
        for unit in dead:
            _die(duel, unit)
    duel.hits.clear()
    if duel.raised:
        _queue_triggers(duel)
    return None


def _die(duel: Duel, unit: Unit) -> None:
    duel.units.remove(unit)
    bury(duel, unit.card, unit.owner)
    duel.tell({"type": "died", "seat": unit.controller, "unit": unit.id, "text": f"{unit} dies."})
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
