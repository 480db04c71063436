"""Has a hall deal the pinned pack of Dice Mage, so that tuning the real one breaks no test."""

from functools import cache
from pathlib import Path

from dicehall.games.dice_mage.cards.catalogue import PACKS


@cache
def _pinned():
    return PACKS.read(Path(__file__).parent / "dice_mage/pinned")


def pin_cards(patch):
    pack = _pinned()
    patch.setattr(PACKS, "built_in", lambda: pack)
