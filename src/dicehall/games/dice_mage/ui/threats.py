"""What an army could do to a player, worked out from the units in a view.

Traps, triggers and cards still to be played are left out, as they are in a combat's forecast.
"""

from collections.abc import Sequence

from typing_extensions import TypedDict

from dicehall.games.dice_mage.engine.view import TableView, UnitView


class Comeback(TypedDict):
    """The other side's next attack, if the active player's attackers stay as they are."""

    most: int
    """With nothing blocked."""
    least: int
    """With the units that stay at home blocking well."""


def comeback(view: TableView) -> Comeback:
    mine, theirs = (view["players"][seat]["units"] for seat in (view["active"], 1 - view["active"]))
    foes = [*theirs, *(unit for unit in mine if unit["borrowed"])]
    army = [_next_turn(unit) for unit in foes if not unit.get("frozen")]
    guards = [_next_turn(unit) for unit in mine if not (unit["tapped"] or unit["borrowed"])]
    return {"most": sum(unit["atk"] for unit in army), "least": damage_past(army, guards)}


def ready_units(view: TableView) -> list[UnitView]:
    units = view["players"][view["active"]]["units"]
    return [unit for unit in units if not (unit["tapped"] or unit["sick"])]


def looks_lethal(view: TableView) -> bool:
    """Whether the active player's ready units would win against good blocks."""
    army, defender = ready_units(view), view["players"][1 - view["active"]]
    if sum(unit["atk"] for unit in army) < defender["life"]:
        return False
    guards = [unit for unit in defender["units"] if not unit["tapped"]]
    healed = sum(unit["atk"] for unit in guards if "LIFELINK" in unit["keywords"])
    return damage_past(army, guards) >= defender["life"] + healed


def damage_past(attackers: Sequence[UnitView], guards: Sequence[UnitView]) -> int:
    """What gets through when each block in turn is the one that stops the most.

    No blocks do better, unless an attacker has TRAMPLE.
    """
    coming = [unit["atk"] for unit in attackers]
    # Of two guards that stop as much, the one that is less use elsewhere goes first.
    free = sorted(guards, key=lambda unit: (_has_reach(unit), unit["defence"]))
    # M42k: the lures have their blockers first, and of those the flyers.
    lures = [n for n, unit in enumerate(attackers) if "LURE" in unit["keywords"]]
    for n in sorted(lures, key=lambda n: "FLYING" not in attackers[n]["keywords"]):
        if able := [unit for unit in free if _can_block(attackers[n], unit)]:
            coming[n] -= _stopped(attackers[n], coming[n], able[0])
            free.remove(able[0])
    while free and any(coming):
        stopped, guard, attacker = max(
            (_stopped(attackers[n], damage, unit), -place, n)
            for n, damage in enumerate(coming)
            for place, unit in enumerate(free)
        )
        if not stopped:
            break
        coming[attacker] -= stopped
        del free[-guard]
    return sum(coming)


def _has_reach(unit: UnitView) -> bool:
    return "FLYING" in unit["keywords"] or "RANGED" in unit["keywords"]


def _can_block(attacker: UnitView, guard: UnitView) -> bool:
    return "FLYING" not in attacker["keywords"] or _has_reach(guard)


def _stopped(attacker: UnitView, damage: int, guard: UnitView) -> int:
    """M42a, M42b, M42f and M42j."""
    if not _can_block(attacker, guard):
        return 0
    if "TRAMPLE" in attacker["keywords"]:
        health = 1 if "DEADLY" in attacker["keywords"] else guard["defence"] - guard["damage"]
        return min(damage, health + ("ARMOR" in guard["keywords"]))
    return damage


def _next_turn(unit: UnitView) -> UnitView:
    """M9: the unit once it has healed and lost this turn's boosts."""
    attack, defence = unit["atk"] - unit["boost"][0], unit["defence"] - unit["boost"][1]
    return {**unit, "atk": max(attack, 0), "defence": max(defence, 0), "damage": 0}
