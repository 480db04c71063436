"""Chooses what to print."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicehall.core.errors import BadInput
from dicehall.core.packs import ART, Pack
from dicehall.core.paper import Kit, Piece
from dicehall.core.rules import Rules


def kit_of(
    rules: Rules, pack: Pack, pictures: Mapping[str, bytes] | None = None, *, changed: bool = False
) -> Kit:
    """Returns the pieces to print. With `changed`, only those that the built-in game lacks."""
    if rules.tools.paper is None:
        raise BadInput(f"{rules.title} has nothing to print.")
    kit = _with_pictures(rules.tools.paper(pack), pictures or {})
    owned = rules.tools.paper(rules.packs.built_in()) if changed else Kit(kit.folder, ())
    cards = {deck.name: deck.cards for deck in owned.decks}
    decks = [replace(d, cards=_lacking(d.cards, cards.get(d.name, ()))) for d in kit.decks]
    kit = replace(
        kit, sheets=_lacking(kit.sheets, owned.sheets), decks=[d for d in decks if d.cards]
    )
    if not (kit.sheets or kit.decks):
        raise BadInput("Nothing printed differs from the built-in game.")
    return kit


def count_cards(kit: Kit) -> int:
    return sum(card.copies for deck in kit.decks for card in deck.cards)


def _with_pictures(kit: Kit, pictures: Mapping[str, bytes]) -> Kit:
    """A card whose picture is missing is drawn as one that has none."""

    def drawable(card: Piece) -> Piece:
        is_missing = card.data.get(ART) and card.data[ART] not in pictures
        return replace(card, data={**card.data, ART: ""}) if is_missing else card

    decks = [replace(deck, cards=list(map(drawable, deck.cards))) for deck in kit.decks]
    return replace(kit, decks=decks, pictures=pictures)


def _lacking(wanted: Sequence[Piece], owned: Sequence[Piece]) -> list[Piece]:
    lacking = []
    for piece in wanted:
        have = sum(old.copies for old in owned if (old.kind, old.data) == (piece.kind, piece.data))
        if piece.copies > have:
            lacking.append(replace(piece, copies=piece.copies - have))
    return lacking
