"""PNG files for virtual tabletops: every piece alone, and every deck in grids of 10 by 7."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from dicehall.core.paper import SHEET, Deck, Kit, Piece
from dicehall.printing.pages import Page, Placed, Size, in_rows
from dicehall.printing.typesetter import Typesetter

_ACROSS: Final = 10
_DOWN: Final = 7
_WIDEST_GRID: Final = 4096
"""In pixels: the largest texture that every tabletop takes."""
_CARD_PIXELS_PER_MM: Final = 12
_SHEET_PIXELS_PER_MM: Final = 8


def pictures(kit: Kit, typesetter: Typesetter, bleed: float = 0) -> Iterator[tuple[str, bytes]]:
    """Yields each PNG file's path within the folder, and its content. Grids have no bleed."""
    yield from _each(typesetter, "sheets", list(kit.sheets), SHEET, _SHEET_PIXELS_PER_MM)
    for deck in kit.decks:
        pieces = [replace(deck.back, name="back"), *deck.cards]
        yield from _each(
            typesetter, _slug(deck.name), pieces, deck.size, _CARD_PIXELS_PER_MM, bleed
        )
        yield from _grids(typesetter, deck)


def _each(
    typesetter: Typesetter,
    folder: str,
    pieces: list[Piece],
    size: Size,
    scale: int,
    bleed: float = 0,
) -> Iterator[tuple[str, bytes]]:
    whole = (size[0] + 2 * bleed, size[1] + 2 * bleed)
    pages = [Page(whole, [Placed(piece, (bleed, bleed), size)], bleed=bleed) for piece in pieces]
    taken: set[str] = set()
    for piece, picture in zip(
        pieces, typesetter.pictures(pages, scale) if pages else [], strict=True
    ):
        name = _slug(piece.name)
        while name in taken:
            name += "_"
        taken.add(name)
        yield f"{folder}/{name}.png", picture


def _grids(typesetter: Typesetter, deck: Deck) -> Iterator[tuple[str, bytes]]:
    """Yields a deck as grids. Tabletops show the last cell for a hidden card, so it is the back."""
    width, height = deck.size
    hidden = Placed(deck.back, (width * (_ACROSS - 1), height * (_DOWN - 1)), deck.size)
    cards = [card for card in deck.cards for _ in range(card.copies)]
    room = _ACROSS * _DOWN - 1
    for number, first in enumerate(range(0, len(cards), room), start=1):
        placed = in_rows(cards[first : first + room], deck.size, _ACROSS)
        page = Page((width * _ACROSS, height * _DOWN), [*placed, hidden])
        (picture,) = typesetter.pictures([page], int(_WIDEST_GRID // page.size[0]))
        yield f"{_slug(deck.name)}-{number}-10x7-{len(placed)}-cards.png", picture


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold().replace("'", ""))) or "card"
