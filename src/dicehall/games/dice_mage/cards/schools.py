"""M50: finds each row's deck, and the further schools that a pack's rows found."""

from collections.abc import Sequence
from typing import Final

from dicehall.core.errors import quote, unknown
from dicehall.core.validation import RowReader
from dicehall.core.words import listed, spelling
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
    COLOUR_OF,
    FURTHER_COLOURS,
    RESERVED,
    SCHOOLS,
)

DECKS: Final = {"Basic": "basic", "Mercenaries": "mercenaries", "Traps": "traps"} | {
    **{title: school for school, title in SCHOOLS.items()},
    "Tokens": "tokens",
}
MOST_LETTERS: Final = 14
_USUAL: Final = set(map(spelling, DECKS))
_TAKEN: Final = set(map(spelling, (*RESERVED, *CLASSES, "Spell", "Trap")))
_HOW_TO_FOUND: Final = f"A new school's cards cost {listed(FURTHER_COLOURS, 'or')} mana."


def capitalised(word: str) -> str:
    """Keeps a designer's mixed case. The result is never spelt like a word of the vocabulary."""
    return word if word.isupper() == word.islower() else word.title()


def read_schools(rows: Sequence[RowReader]) -> dict[str, str]:
    """Returns the letter of each school's mana, with the printed schools first."""
    schools, seen = dict(COLOUR_OF), set(_USUAL)
    for row in rows:
        name = capitalised(row.text("deck"))
        letter = next((it for it in row.text("cost").upper() if it in FURTHER_COLOURS), "")
        if not (name and letter) or spelling(name) in seen:
            continue
        colour = FURTHER_COLOURS[letter]
        if not name.isalpha() or len(name) > MOST_LETTERS or spelling(name) in _TAKEN:
            rule = f"a word of up to {MOST_LETTERS} letters that is no filter, keyword or class"
            row.report("deck", f"A school's name is {rule}, not {quote(name)}.")
        elif owner := next((it for it in schools if schools[it] == letter), None):
            problem = f"The {colour} mana is {owner}'s. Write {owner}, or give {name} other mana."
            row.report("deck", problem)
        else:
            schools[name] = letter
            seen.add(spelling(name))
            row.note("deck", f"{name} is taken as a new school, with {colour} mana.")
    return schools


def read_deck(row: RowReader, schools: dict[str, str]) -> str:
    """Returns the row's deck, or an empty string if it cannot be read."""
    if not row.is_valid("deck"):
        return ""
    decks = DECKS | {school: school for school in schools if school not in SCHOOLS}
    text = row.text("deck")
    if text and spelling(text) not in map(spelling, decks):
        row.report("deck", f"{unknown('deck', text, decks)} {_HOW_TO_FOUND}")
        return ""
    return decks.get(row.choice("deck", decks), "")
