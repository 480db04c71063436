"""Runs dicehall for the browser tests, with fixed cards."""

from pytest import MonkeyPatch

from dicehall.cli import main
from tests.pinned_cards import pin_cards

if __name__ == "__main__":
    pin_cards(MonkeyPatch())
    main()
