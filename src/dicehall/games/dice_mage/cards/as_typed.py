"""Turns the ways in which designers write a card into the words of M46."""

import re
from typing import Final

from dicehall.games.dice_mage.cards.vocabulary import STEP_FORMS

COLUMN_ALIASES: Final = {
    "name": ("card name", "card", "title"),
    "copies": ("qty", "qty.", "quantity", "count", "number of copies"),
    "classes": ("class", "type", "types"),
    "cost": ("mana cost", "mana", "price"),
    "atk": ("attack", "power"),
    "def": ("defence", "defense", "toughness"),
    "keywords": ("keyword",),
    "abilities": ("ability",),
    "art": ("picture", "image", "artwork", "illustration"),
    "flavour": ("flavor", "flavour text", "flavor text"),
    "text": ("rules text", "card text", "wording"),
}

_BRACED: Final = re.compile(r"\{\s*(\w+)\s*\}")
_TRIGGER: Final = re.compile(r"\w+\s*(\(.*\))?\s*:")


def without_braces(cost: str) -> str:
    """Takes the braces off a cost. One with two numbers is left as it is, to be refused.

    >>> without_braces("{2}{U}{U}"), without_braces("{1}{2}")
    ('2UU', '{1}{2}')
    """
    return cost if re.search(r"\d[{} ]*[{}][{} ]*\d", cost) else _BRACED.sub(r"\1", cost)


def on_one_line(abilities: str) -> str:
    """Joins a cell's lines. One that starts an ability or a step needs no & or ; before it.

    >>> on_one_line("SUMMON: gain 1 gold\\ngain 1 life\\nDEATH: gain\\n2 gold")
    'SUMMON: gain 1 gold; gain 1 life & DEATH: gain 2 gold'
    """
    text, *later = abilities.split("\n")
    for line in later:
        if text.endswith(("&", ";", ":", ",")) or text.count("(") > text.count(")"):
            text += f" {line}"
        elif _TRIGGER.match(line):
            text += f" & {line}"
        else:
            text += ("; " if line.partition(" ")[0].lower() in STEP_FORMS else " ") + line
    return text
