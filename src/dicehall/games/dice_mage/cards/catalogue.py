"""Reads a pack into cards and settings."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Final, Literal

from dicehall.core.errors import BadInput, quote
from dicehall.core.packs import Pack, Row
from dicehall.core.words import listed, spelling
from dicehall.games.dice_mage.cards.parser import AbilityParser, pick
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
    COLOUR_OF,
    KEYWORDS,
    PLAIN_FILTERS,
    SCHOOLS,
    Card,
)
from dicehall.games.dice_mage.cards.wording import ability_text
from dicehall.sheets.packs import PackFormat

DECK_NAMES: Final = {"mercenaries": "Mercenaries", "traps": "Traps", **SCHOOLS}
"""The five shuffled decks (M2)."""
_DECKS: Final = {"Basic": "basic", "Tokens": "tokens"} | {v: k for k, v in DECK_NAMES.items()}
_CARD_COLUMNS: Final = ("name", "deck", "copies", "classes", "cost", "atk", "def")
_COST: Final = re.compile(r"(\d{0,2})([BRU]{0,9})", re.ASCII)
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

PACKS: Final = PackFormat(
    Path(__file__).parent.parent / "data",
    {
        "cards": (*_CARD_COLUMNS, "keywords", "abilities", "icon?", "flavour?"),
        "settings": ("name", "value"),
    },
)


@dataclass(frozen=True, slots=True, eq=False)
class Catalogue:
    cards: dict[str, Card]
    settings: dict[str, int]
    has_battle_auras: bool
    """Whether any aura asks who is attacking, so that stats can change when that does."""


@lru_cache(maxsize=16)
def open_catalogue(pack: Pack) -> Catalogue:
    rows = pack.rows("cards")
    classes = {spelling(word): word for row in rows for word in _words(row, "classes")}
    classes |= {spelling(word): word for word in (*CLASSES, "Spell", "Trap")}
    tokens = [row.needed("name") for row in rows if _deck(row) == "tokens"]
    cards: dict[str, Card] = {}
    for row in rows:
        card = _card(row, classes, tokens)
        if cards.setdefault(spelling(card.name), card) is not card:
            row.fail("name", f"Another card is already called {card.name}.")
    settings = pack.named_rows("settings", _SETTINGS)
    return Catalogue(
        cards={card.name: card for card in cards.values()},
        settings={name: row.number("value", *_SETTINGS[name]) for name, row in settings.items()},
        has_battle_auras=any(
            ability.trigger == "AURA" and ability.mentions_attacking
            for card in cards.values()
            for ability in card.abilities
        ),
    )


def _words(row: Row, column: str) -> list[str]:
    return row.text(column).replace(",", " ").split()


def _deck(row: Row) -> str:
    return _DECKS[row.choice("deck", _DECKS)]


def _card(row: Row, known_classes: dict[str, str], tokens: Collection[str]) -> Card:
    name, deck = row.needed("name"), _deck(row)
    if len(name) > 40 or not name.isprintable() or set(name) & set("#,;()&"):
        row.fail("name", "A name has at most 40 visible characters, and none of # , ; ( ) &.")
    classes = tuple(dict.fromkeys(known_classes[spelling(w)] for w in _words(row, "classes")))
    kind = _kind(row, deck, classes)
    numeral, letters, school = _cost(row, deck)
    try:
        keywords = frozenset(pick("keyword", word, KEYWORDS) for word in _words(row, "keywords"))
    except BadInput as error:
        row.fail("keywords", str(error))
    try:
        abilities = AbilityParser(kind, known_classes.values(), tokens).parse(row.text("abilities"))
    except BadInput as error:
        row.fail("abilities", str(error))
    if kind != "unit" and (row.text("atk") or row.text("def")):
        row.fail("atk", f"A {kind} has no ATK or DEF.")
    return Card(
        name=name,
        deck=deck,
        copies=0 if deck == "tokens" else row.number("copies", 0, 60),
        kind=kind,
        classes=classes,
        sheet_classes=tuple(name for name in classes if name in CLASSES),
        numeral=numeral,
        letters=letters,
        school=school,
        attack=row.number("atk", 0, 99) if kind == "unit" else 0,
        defence=row.number("def", 1, 99) if kind == "unit" else 0,
        keywords=keywords,
        abilities=abilities,
        triggers=frozenset(ability.trigger for ability in abilities),
        text=" ".join(map(ability_text, abilities)),
        icon=row.text("icon"),
        flavour=row.text("flavour"),
    )


def _kind(row: Row, deck: str, classes: tuple[str, ...]) -> Literal["unit", "spell", "trap"]:
    row.needed("classes")
    reserved = {spelling(word) for word in (*PLAIN_FILTERS, *KEYWORDS)}
    for name in classes:
        if spelling(name) in reserved or not name.isalpha():
            row.fail(
                "classes", f"A class is a word that is no filter or keyword, not {quote(name)}."
            )
    if ("Trap" in classes) != (deck == "traps"):
        row.fail("classes", "The cards of the Traps deck, and no others, have the class Trap.")
    if "Spell" in classes and deck not in SCHOOLS:
        row.fail("classes", "A Spell belongs in the deck of a school.")
    if deck in ("basic", "mercenaries") and not set(classes) & set(CLASSES):
        row.fail("classes", f"To be recruited, it must be {listed(CLASSES, 'or')} (M25).")
    return "trap" if deck == "traps" else "spell" if "Spell" in classes else "unit"


def _cost(row: Row, deck: str) -> tuple[int, str, str]:
    text = row.text("cost") if deck in ("traps", "tokens") else row.needed("cost")
    match = _COST.fullmatch(text.upper().replace(" ", ""))
    if match is None:
        row.fail("cost", f"A cost is a number and then B, R or U, like 2RR, not {quote(text)}.")
    letters = match[2]
    schools = [school for school, colour in COLOUR_OF.items() if colour in letters]
    if deck == "traps" and text:
        row.fail("cost", "A trap has no cost (M43).")
    if deck in SCHOOLS and schools != [deck]:
        row.fail("cost", f"A {SCHOOLS[deck]} card costs {COLOUR_OF[deck]}, and no other colour.")
    if deck in ("basic", "mercenaries") and letters:
        row.fail("cost", "A unit that is recruited costs gold only (M12).")
    if schools[1:]:
        row.fail("cost", "A card belongs to one school (M11).")
    return int(match[1] or 0), letters, schools[0] if schools else "neutral"
