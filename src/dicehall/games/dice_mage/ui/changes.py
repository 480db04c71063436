"""What an event of Dice Mage changes on the table, in the fields of the view.

`picture` runs at every event of a hosted game, so it only gathers values. `changes` turns those
that differ into JSON when somebody reads the event.
"""

from collections.abc import Hashable
from operator import attrgetter
from typing import Any, Final, NotRequired

from typing_extensions import TypedDict

from dicehall.core.display import Picture
from dicehall.games.dice_mage.engine import sheet
from dicehall.games.dice_mage.engine.duel import Duel, Phase
from dicehall.games.dice_mage.engine.pieces import Side, Unit
from dicehall.games.dice_mage.engine.piles import names
from dicehall.games.dice_mage.engine.view import (
    EffectView,
    UnitView,
    effect_view,
    unit_view,
    upgrade_names,
)


class PlayerChanges(TypedDict, total=False):
    life: int
    gold: int
    mana: dict[str, int]
    roll: list[int]
    turns: int
    dice: int
    faces: list[str]
    unlocked: list[str]
    upgrades: list[str]
    slots: int
    free_slots: int
    hand_size: int
    trap_count: int
    hand: list[str]
    traps: list[str]
    graveyard: list[str]


class UnitChange(TypedDict):
    """A unit that has arrived or changed, or without `now` one that has left play."""

    id: int
    seat: NotRequired[int]
    """Whose row it stands in."""
    now: NotRequired[UnitView]


class Changes(TypedDict, total=False):
    """New values. A field may be sent although it has not changed, when its neighbour has."""

    active: int
    phase: Phase
    attacked: bool
    effects: list[EffectView]
    stacks: dict[str, int]
    pool: list[str]
    decks: dict[str, int]
    prices: dict[str, int]
    players: list[PlayerChanges]
    """One for each seat."""
    units: list[UnitChange]


_UNIT_FIELDS: Final = (
    *("card", "owner", "controller", "lender", "attack", "defence", "damage", "keywords"),
    *("counters", "boost", "tapped", "frozen", "sick", "attacking", "blocked", "blocking"),
)
_unit_values: Final = attrgetter(*_UNIT_FIELDS)
_sheet_values: Final = attrgetter(
    "dice", "sheets", "faces", "unlocked", "attack_upgrades", "defence_upgrades"
)


def picture(duel: Duel) -> Picture:
    """A unit's key is its number, and a player's parts are keyed by their kind and the seat."""
    parts: dict[Hashable, Any] = {unit.id: _unit_values(unit) for unit in duel.units}
    parts["turn"] = (duel.active, duel.phase, duel.attacked)
    parts["effects"] = tuple(duel.effects)
    parts["market"] = (duel.stacks.copy(), tuple(duel.pool))
    parts["decks"] = tuple(map(len, duel.decks.values()))
    # Secrets are parts of their own, so that not even a change in them shows to the wrong seat.
    held = "held" if duel.outcome is None else "shown"
    for seat, side in enumerate(duel.sides):
        parts["purse", seat] = (side.life, side.purse.copy(), side.roll, side.turns)
        parts["sheet", seat] = _sheet_values(side)
        parts["counts", seat] = (duel.free_slots(seat), len(side.hand), len(side.traps))
        parts["graveyard", seat] = tuple(side.graveyard)
        parts[held, seat] = (tuple(side.hand), tuple(side.traps))
    return parts


def changes(duel: Duel, changed: Picture, seat: int | None) -> Changes:
    """The changed parts that the seat may see."""
    seen: Changes = {}
    for key, value in changed.items():
        if isinstance(key, int):
            seen.setdefault("units", []).append(_unit_change(key, value))
        elif isinstance(key, tuple):
            kind, owner = key
            if kind == "held" and (owner != seat or value is None):
                continue
            seen.setdefault("players", [{}, {}])[owner] |= _player_changes(duel, kind, value)
            if kind == "sheet" and owner == seat:
                seen["prices"] = _rising_prices(duel, *value[:2])
        elif key == "turn":
            seen["active"], seen["phase"], seen["attacked"] = value
        elif key == "effects":
            seen["effects"] = [effect_view(effect) for effect in value]
        elif key == "market":
            seen["stacks"], seen["pool"] = dict(value[0]), [card.name for card in value[1]]
        else:
            seen["decks"] = dict(zip(duel.decks, value, strict=True))
    return seen


def _unit_change(number: int, values: tuple[Any, ...] | None) -> UnitChange:
    if values is None:
        return {"id": number}
    unit = Unit(number, *values[:2])
    for field, value in zip(_UNIT_FIELDS, values, strict=True):
        setattr(unit, field, value)
    return {"id": number, "seat": unit.controller, "now": unit_view(unit)}


def _player_changes(duel: Duel, kind: str, value: Any) -> PlayerChanges:
    if kind == "purse":
        life, purse, roll, turns = value
        mana = {colour: purse[colour] for colour in duel.catalogue.schools.values()}
        return {"life": life, "gold": purse["gold"], "mana": mana, "roll": [*roll], "turns": turns}
    if kind == "counts":
        return {"free_slots": value[0], "hand_size": value[1], "trap_count": value[2]}
    if kind == "sheet":
        dice, sheets, faces, unlocked, *upgrades = value
        return {
            "dice": dice,
            "slots": sheets * duel.catalogue.settings["slots per sheet"],
            "faces": [*faces],
            "unlocked": sorted(unlocked),
            "upgrades": upgrade_names(*upgrades),
        }
    if kind == "graveyard":
        return {"graveyard": [card.name for card in value]}
    return {"hand": names(value[0]), "traps": names(value[1])}


def _rising_prices(duel: Duel, dice: int, sheets: int) -> dict[str, int]:
    side = Side(life=0, dice=dice)
    side.sheets = sheets
    return sheet.rising_prices(duel, side)
