"""Dice Mage on paper: the cards, and each player's character and capacity sheets."""

from pathlib import Path
from typing import Final

from dicehall.core.packs import Pack
from dicehall.core.paper import Deck, Kit, Piece
from dicehall.games.dice_mage.cards.catalogue import open_catalogue
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, Card
from dicehall.games.dice_mage.engine.view import card_view
from dicehall.games.dice_mage.paper.summary import summary

_COPIES_OF_A_TOKEN: Final = 3
_NOT_ON_THE_SHEET: Final = ("pool", "hand limit", "turn limit", "second player gold")
_CREDIT: Final = "Icons: Lorc, Delapouite and others at game-icons.net, CC BY 3.0, recoloured."


def kit(pack: Pack) -> Kit:
    catalogue = open_catalogue(pack)
    settings, schools = catalogue.settings, catalogue.schools
    titles = {"basic": "Basic Units", **catalogue.decks, "tokens": "Tokens"}
    decks = [
        Deck(
            title,
            [_card(card) for card in catalogue.cards.values() if card.deck == deck],
            Piece(title, "back", {"frame": schools.get(deck, deck), "title": title}),
        )
        for deck, title in titles.items()
    ]
    character = {
        "settings": {name: n for name, n in settings.items() if name not in _NOT_ON_THE_SHEET},
        "classes": CLASSES,
        "schools": {catalogue.decks[school]: colour for school, colour in schools.items()},
    }
    sheets = [
        summary(catalogue),
        Piece(
            "Counters",
            "counters",
            {"colours": list(schools.values()), "freezes": catalogue.freezes},
        ),
        Piece("Character sheet", "character", character, copies=2),
        *_capacity(settings),
    ]
    return Kit(Path(__file__).parent, sheets, decks, _CREDIT)


def _card(card: Card) -> Piece:
    frame = card.letters[:1] or card.deck
    copies = _COPIES_OF_A_TOKEN if card.deck == "tokens" else card.copies
    return Piece(card.name, "card", {"name": card.name, "frame": frame, **card_view(card)}, copies)


def _capacity(settings: dict[str, int]) -> list[Piece]:
    """M22. A page holds three strips of up to three slots."""
    slots = settings["slots per sheet"]
    strips = [
        {
            "sheet": owned + 1,
            "price": owned * settings["capacity price"],
            "slots": [owned * slots + n + 1 for n in range(first, min(first + 3, slots))],
        }
        for owned in range(settings["most sheets"])
        for first in range(0, slots, 3)
    ]
    return [
        Piece(f"Capacity {first // 3 + 1}", "capacity", {"strips": strips[first : first + 3]}, 2)
        for first in range(0, len(strips), 3)
    ]
