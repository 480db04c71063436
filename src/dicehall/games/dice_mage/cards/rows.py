"""Reads the rows of the cards sheet (M46)."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Final, Literal, TypeAlias

from dicehall.core.errors import BadInput, quote
from dicehall.core.packs import Remark
from dicehall.core.validation import PackValidator, RowReader
from dicehall.core.words import listed, spelling
from dicehall.games.dice_mage.cards.as_typed import on_one_line, without_braces
from dicehall.games.dice_mage.cards.parser import AbilityParser, pick
from dicehall.games.dice_mage.cards.schools import capitalised, read_deck, read_schools
from dicehall.games.dice_mage.cards.spelling import spell_ability
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
    COLOURS,
    KEYWORDS,
    RESERVED,
    Ability,
    Card,
    school_title,
)
from dicehall.games.dice_mage.cards.wording import ability_text, token_text
from dicehall.sheets.layout import MAX_CELL_LENGTH

MOST_ROWS: Final = 300
MOST_COPIES: Final = 1000
MOST_STACKS: Final = 12
MOST_CLASSES: Final = 60
MOST_CLASSES_ON_A_CARD: Final = 4

_Kind: TypeAlias = Literal["unit", "spell", "trap"]
_COST: Final = re.compile(rf"(\d{{0,2}})([{''.join(COLOURS)}]{{0,9}})", re.ASCII)
_RULED_CLASSES: Final = (*CLASSES, "Spell", "Trap")
_RESERVED: Final = {spelling(word) for word in RESERVED}


def read_cards(validator: PackValidator) -> tuple[list[Card], dict[str, str]]:
    """Returns the cards, and the letter of each school's mana."""
    rows = validator.rows("cards", MOST_ROWS)
    schools = read_schools(rows)
    decks = [read_deck(row, schools) for row in rows]
    classes = {spelling(word): word for word in _RULED_CLASSES}
    for word in (word for row in rows for word in _words(row, "classes")):
        classes.setdefault(spelling(word), capitalised(word))
    filters = list(classes.values())[: MOST_CLASSES + len(_RULED_CLASSES)]
    tokens = [
        row.text("name") for row, deck in zip(rows, decks, strict=True) if deck in ("tokens", "")
    ]
    cards, lines = [], dict[str, int]()
    for row, deck in zip(rows, decks, strict=True):
        name = _name(row)
        if name and (first := lines.setdefault(spelling(name), row.line)) != row.line:
            row.report("name", f"The card in row {first} is already called {name}.")
        cards.append(_card(row, deck, _classes(row, classes, schools), filters, tokens, schools))
    totals = (
        ("cards, counting copies", sum(card.copies for card in cards), MOST_COPIES),
        ("stacks of basic units", decks.count("basic"), MOST_STACKS),
        ("classes of its own", len(classes) - len(_RULED_CLASSES), MOST_CLASSES),
    )
    for what, total, most in totals:
        if total > most:
            validator.report(
                Remark(f"It has {total} {what}, and may have at most {most}.", "cards")
            )
    made = {card.name: token_text(card) for card in cards if card.deck == "tokens"}
    return [_worded(card, made) for card in cards], schools


def _worded(card: Card, tokens: dict[str, str]) -> Card:
    generated = " ".join(ability_text(ability, tokens) for ability in card.abilities)
    return replace(card, text=card.text or generated)


def _words(row: RowReader, column: str) -> list[str]:
    return re.findall(r"[^\s,;]+", row.text(column))


def _name(row: RowReader) -> str:
    name = row.needed("name")
    if len(name) > 40:
        row.report("name", f"A name has at most 40 characters, not {len(name)}.")
    # Moves and positions give these signs a meaning, and read their wide forms as plain ones.
    elif set("#;()&") & set(spelling(name)):
        row.report("name", "A name has none of # ; ( ) &.")
    elif name and not all(part.strip() for part in spelling(name).split(",")):
        row.report("name", "A comma in a name stands between two words.")
    elif not re.sub(r"(?<=.)[\u200c\u200d]", "", name).isprintable():
        row.report("name", f"A name has only visible characters, not {quote(name)}.")
    return name


def _card(
    row: RowReader,
    deck: str,
    classes: tuple[str, ...],
    filters: Collection[str],
    tokens: Collection[str],
    schools: dict[str, str],
) -> Card:
    kind = _kind(row, deck, classes, schools)
    numeral, letters, school = _cost(row, deck, schools)
    copies = row.number("copies", 0, 60) if deck and deck != "tokens" else 0
    attack, defence = _stats(row, kind)
    keywords = _keywords(row)
    abilities = _abilities(row, AbilityParser(kind, filters, tokens, schools)) if kind else ()
    if deck == "tokens":
        row.set_text("copies", "")
    row.set_text("icon", row.text("icon").lower())
    return Card(
        name=row.text("name"),
        deck=deck,
        copies=copies,
        kind=kind or "unit",
        classes=classes,
        sheet_classes=tuple(name for name in classes if name in CLASSES),
        numeral=numeral,
        letters=letters,
        school=school,
        attack=attack,
        defence=defence,
        keywords=keywords,
        abilities=abilities,
        triggers=frozenset(ability.trigger for ability in abilities),
        text=row.text("text"),  # If there is none, it is worded once the tokens are known.
        icon=row.text("icon"),
        art=row.picture(),
        flavour=row.text("flavour"),
        has_own_text=bool(row.text("text")),
    )


def _classes(row: RowReader, known: dict[str, str], schools: Collection[str]) -> tuple[str, ...]:
    classes = tuple(dict.fromkeys(known[spelling(word)] for word in _words(row, "classes")))
    row.set_text("classes", " ".join(classes))
    row.needed("classes")
    if len(classes) > MOST_CLASSES_ON_A_CARD:
        row.report("classes", f"A card has at most {MOST_CLASSES_ON_A_CARD} classes.")
    for name in classes[:MOST_CLASSES_ON_A_CARD]:
        if spelling(name) in _RESERVED or not name.isalpha() or len(name) > 20:
            rule = "A class is a word of up to 20 letters that is no filter or keyword"
            row.report("classes", f"{rule}, not {quote(name)}.")
        elif spelling(name) in map(spelling, schools):
            row.report("classes", f"{name} is a school, so a class needs another name.")
        elif name.upper() in (*KEYWORDS, "PLAYER"):
            row.note("classes", f"As a filter, {name} now means this class and nothing else.")
        elif name not in _RULED_CLASSES and (
            close := get_close_matches(name, _RULED_CLASSES, n=1, cutoff=0.8)
        ):
            row.note("classes", f"{name} is taken as a new class. Did you mean {close[0]}?")
    return classes


def _kind(
    row: RowReader, deck: str, classes: Sequence[str], schools: Collection[str]
) -> _Kind | None:
    """None if the row is at odds with itself, so that nothing more is held against it."""
    if not row.is_valid("classes"):
        return None
    if deck and ("Trap" in classes) != (deck == "traps"):
        row.report("classes", "The cards of the Traps deck, and no others, have the class Trap.")
        return None
    if deck and "Spell" in classes and deck not in schools:
        row.report("classes", "A Spell belongs in the deck of a school.")
        return None
    if deck in ("basic", "mercenaries") and not set(classes) & set(CLASSES):
        row.report("classes", f"To be recruited, it must be {listed(CLASSES, 'or')} (M25).")
    return "trap" if "Trap" in classes else "spell" if "Spell" in classes else "unit"


def _stats(row: RowReader, kind: _Kind | None) -> tuple[int, int]:
    if kind == "unit":
        return row.number("atk", 0, 99), row.number("def", 1, 99)
    for column in filter(row.text, ("atk", "def") if kind else ()):
        row.report(column, f"A {kind} has no ATK or DEF.")
    return 0, 0


def _keywords(row: RowReader) -> frozenset[str]:
    found = set()
    for word in dict.fromkeys(_words(row, "keywords")):
        try:
            found.add(pick("keyword", word, KEYWORDS))
        except BadInput as error:
            row.report("keywords", str(error))
    row.set_text("keywords", " ".join(word for word in KEYWORDS if word in found))
    return frozenset(found)


def _abilities(row: RowReader, parser: AbilityParser) -> tuple[Ability, ...]:
    abilities = parser.parse(on_one_line(row.text("abilities")))
    for problem in dict.fromkeys(parser.problems):
        row.report("abilities", problem)
    if parser.problems:
        return ()
    row.set_text("abilities", " & ".join(map(spell_ability, abilities)))
    if len(row.text("abilities")) > MAX_CELL_LENGTH:
        row.report("abilities", f"A cell has at most {MAX_CELL_LENGTH} characters.")
    return abilities


def _cost(row: RowReader, deck: str, schools: dict[str, str]) -> tuple[int, str, str]:
    text = row.text("cost") if deck in ("traps", "tokens", "") else row.needed("cost")
    match = _COST.fullmatch(without_braces(text).upper().replace(" ", ""))
    if match is None:
        row.report("cost", f"A cost is a number and then mana, like 2RR, not {quote(text)}.")
        return 0, "", "neutral"
    numeral, letters = int(match[1] or 0), match[2]
    school = next((it for it, colour in schools.items() if colour in letters), "neutral")
    if text and (problem := _misfit(deck, set(letters), schools)):
        row.report("cost", problem)
    row.set_text("cost", text and (f"{numeral or ''}{letters}" or "0"))
    return numeral, letters, school


def _misfit(deck: str, colours: set[str], schools: dict[str, str]) -> str | None:
    """Why a cost in these colours of mana does not suit the deck."""
    if deck == "traps":
        return "A trap has no cost (M43)."
    if deck in schools and colours != {schools[deck]}:
        return f"A {school_title(deck)} card costs {schools[deck]}, and no other colour."
    if deck in ("basic", "mercenaries") and colours:
        return "A unit that is recruited costs gold only (M12)."
    if deck and (strange := sorted(colours - set(schools.values()))):
        return f"No school of this pack has {COLOURS[strange[0]]} mana (M50)."
    return "A card belongs to one school (M11)." if len(colours) > 1 else None
