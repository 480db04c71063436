"""Every built-in card, for the card browser. It says nothing about any table."""

from typing_extensions import TypedDict

from dicehall.games.dice_mage.cards.catalogue import PACKS, open_catalogue
from dicehall.games.dice_mage.view import CardView, card_view


class Listing(TypedDict):
    name: str
    copies: int
    card: CardView


class Reference(TypedDict):
    cards: list[Listing]


def reference() -> Reference:
    cards = open_catalogue(PACKS.built_in()).cards.values()
    return {"cards": [{"name": c.name, "copies": c.copies, "card": card_view(c)} for c in cards]}
