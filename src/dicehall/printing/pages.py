"""Decides where on which page each piece goes. Lengths are in mm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from dicehall.core.paper import SHEET, Kit, Piece
from dicehall.printing.allowances import Allowances

Size: TypeAlias = tuple[float, float]
Paper: TypeAlias = Literal["a4", "letter"]

PAPERS: Final[dict[Paper, Size]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGINS: Final = (10.4, 7.5)
"""The least that is left beside the cards and above them, for notes and crop marks."""
_EXACT: Final = Allowances()


class Placed(NamedTuple):
    """A piece, and where on a page it goes."""

    piece: Piece
    corner: tuple[float, float]
    size: Size


@dataclass(frozen=True, slots=True)
class Page:
    size: Size
    placed: Sequence[Placed]
    note: str = ""
    """For the margin."""
    side: Literal["plain", "fronts", "backs"] = "plain"
    """Fronts get crop marks, and backs a dark ground that runs past the cut."""
    bleed: float = 0
    """How far its cards' colours run past their edges."""


def paginate(kit: Kit, paper: Size, *, backs: bool, allowances: Allowances = _EXACT) -> list[Page]:
    """Lays out the sheets and then the cards. With `backs`, their backs follow each page."""
    pages = [
        _sheet_page(sheet, paper, "Print at actual size, on one side.")
        for sheet in kit.sheets
        for _ in range(sheet.copies)
    ]
    if backs and kit.decks and len(pages) % 2:
        pages.append(Page(paper, [], "Left empty, so that the cards' fronts and backs pair up."))
    for size in dict.fromkeys(deck.size for deck in kit.decks):
        cards = [
            (card, deck.back)
            for deck in kit.decks
            for card in deck.cards
            for _ in range(card.copies if deck.size == size else 0)
        ]
        pages += _card_pages(cards, size, paper, backs, allowances)
    return pages


def offset_test(paper: Size, allowances: Allowances) -> list[Page]:
    """One leaf: lines on its front, and on its back the scales that they show through on."""
    offset = {"offset": allowances.back_offset}
    note = "Print at actual size, on both sides, flipping on the long edge."
    return [
        _sheet_page(Piece(kind, kind, offset), paper, note)
        for kind in ("offset-lines", "offset-scales")
    ]


def _sheet_page(sheet: Piece, paper: Size, note: str) -> Page:
    corner = ((paper[0] - SHEET[0]) / 2, (paper[1] - SHEET[1]) / 2)
    return Page(paper, [Placed(sheet, corner, SHEET)], note)


def _card_pages(
    cards: Sequence[tuple[Piece, Piece]],
    size: Size,
    paper: Size,
    backs: bool,
    allowances: Allowances,
) -> Iterator[Page]:
    bleed, (right, lower) = allowances.bleed, allowances.back_offset
    pitch = (size[0] + 2 * bleed, size[1] + 2 * bleed)
    across, down = (int((paper[n] - 2 * _MARGINS[n]) // pitch[n]) for n in (0, 1))
    corner = (
        (paper[0] - across * pitch[0]) / 2 + bleed,
        (paper[1] - down * pitch[1]) / 2 + bleed,
    )
    note = f"Print at actual size{', on both sides, flipping on the long edge' * backs}."
    for first in range(0, len(cards), across * down):
        batch = cards[first : first + across * down]
        fronts = in_rows([front for front, _ in batch], size, across, corner, 2 * bleed)
        yield Page(paper, fronts, note, "fronts", bleed)
        if backs:
            mirrored = [
                Placed(back, (paper[0] - x - size[0] + right, y + lower), size)
                for (_, back), (_, (x, y), _) in zip(batch, fronts, strict=True)
            ]
            yield Page(paper, mirrored, side="backs", bleed=bleed)


def in_rows(
    pieces: Sequence[Piece],
    size: Size,
    across: int,
    corner: tuple[float, float] = (0, 0),
    gap: float = 0,
) -> list[Placed]:
    width, height = size[0] + gap, size[1] + gap
    return [
        Placed(piece, (corner[0] + n % across * width, corner[1] + n // across * height), size)
        for n, piece in enumerate(pieces)
    ]
