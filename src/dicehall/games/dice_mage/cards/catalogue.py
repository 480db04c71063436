"""Reads a pack into cards and settings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from mypy_extensions import mypyc_attr

from dicehall.core.packs import Pack
from dicehall.core.validation import PackValidator, validate_pack
from dicehall.core.words import spelling
from dicehall.games.dice_mage.cards import guide
from dicehall.games.dice_mage.cards.as_typed import COLUMN_ALIASES
from dicehall.games.dice_mage.cards.rows import read_cards
from dicehall.games.dice_mage.cards.schools import DECKS
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
    KEYWORDS,
    USUAL_KEYWORDS,
    Card,
    school_title,
)
from dicehall.sheets.layout import Sheet
from dicehall.sheets.packs import PackFormat

MOST_SLOTS: Final = 18
# Each setting's least and greatest value.
_SETTINGS: Final = {
    "life": (1, 999),
    "dice": (1, 30),
    "most dice": (1, 30),
    "second player gold": (0, 99),
    "pool": (0, 12),
    "hand limit": (0, 30),
    "turn limit": (1, 200),
    "die discount": (0, 30),
    "upgrade bonus": (0, 9),
    "cards drawn": (1, 9),
    "traps drawn": (1, 9),
    "most traps": (1, 9),
    "slots per sheet": (1, 6),
    "most sheets": (1, 5),
    **{f"{verb} {name} price": (0, 99) for verb in ("unlock", "upgrade") for name in CLASSES},
    **{f"{name} price": (0, 99) for name in ("face 3", "face 2", "school", "unlock traps")},
    **{f"{name} price": (1, 99) for name in ("draw", "trap", "capacity")},
}


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True, eq=False)
class Catalogue:
    """A pack's cards and settings, parsed."""

    cards: dict[str, Card]
    settings: dict[str, int]
    schools: dict[str, str]
    """The letter of each school's mana, by its deck. The three printed schools come first."""
    decks: dict[str, str]
    """The titles of the shuffled decks (M2)."""
    draws: frozenset[str]
    """The moves that buy cards from a deck."""
    has_battle_auras: bool
    """Whether any aura asks who is attacking, so that stats can change when that does."""
    has_conditional_auras: bool
    """Whether any aura has a condition, so that stats can change with life, hands and the like."""
    has_watchers: bool
    throws_dice: bool
    freezes: bool
    keywords: tuple[str, ...]
    """The usual ones, and the others that a card has or grants."""


@lru_cache(maxsize=16)
def open_catalogue(pack: Pack) -> Catalogue:
    return validate_pack(pack, _read)


def _read(validator: PackValidator) -> Catalogue:
    cards, schools = read_cards(validator)
    rows = validator.named_rows("settings", _SETTINGS)
    settings = {name: row.number("value", *_SETTINGS[name]) for name, row in rows.items()}
    if settings["dice"] > settings["most dice"] and rows["most dice"].is_valid("value"):
        rows["dice"].report("value", f"The dice are over most dice, {settings['most dice']}.")
    if settings["slots per sheet"] * settings["most sheets"] > MOST_SLOTS:
        problem = f"With the slots per sheet, this gives a player over {MOST_SLOTS} slots."
        rows["most sheets"].report("value", problem)
    abilities = [ability for card in cards for ability in card.abilities]
    auras = [ability for ability in abilities if ability.trigger == "AURA"]
    used = {step.word for it in abilities for step in it.steps if step.verb == "grant"}
    used.update(USUAL_KEYWORDS, *[card.keywords for card in cards])
    return Catalogue(
        cards={card.name: card for card in cards},
        settings=settings,
        schools=schools,
        decks={"mercenaries": "Mercenaries", "traps": "Traps"}
        | {school: school_title(school) for school in schools},
        draws=frozenset(["buy trap", *[f"draw {school}" for school in schools]]),
        has_battle_auras=any(aura.mentions_attacking for aura in auras),
        has_conditional_auras=any(step.condition for aura in auras for step in aura.steps),
        has_watchers=any(ability.watches for ability in abilities),
        throws_dice=any(ability.throws_dice for ability in abilities),
        freezes=any(step.verb == "freeze" for it in abilities for step in it.steps),
        keywords=tuple([word for word in KEYWORDS if word in used]),
    )


def _has_copies(cells: Mapping[str, str]) -> bool:
    return spelling(cells.get("deck", "")) != "tokens"


@cache
def icon_names() -> tuple[str, ...]:
    """The icons that both the client and the printer can draw."""
    return tuple(json.loads((Path(__file__).parents[1] / "paper/art.json").read_bytes())["icons"])


PACKS: Final = PackFormat(
    Path(__file__).parent.parent / "data",
    {
        "cards": Sheet(
            ("name", "deck", "copies", "classes", "cost", "atk", "def", "keywords", "abilities"),
            optional=("icon", "flavour", "text", "art"),
            guide=guide.CARDS,
            choices={"deck": tuple(DECKS)},
            icons=icon_names,
            aliases=COLUMN_ALIASES,
            multiline=("abilities", "flavour", "text"),
            has_copies=_has_copies,
        ),
        "settings": Sheet(("name", "value"), is_named=True, tuned=("life",), guide=guide.SETTINGS),
    },
    _read,
)
