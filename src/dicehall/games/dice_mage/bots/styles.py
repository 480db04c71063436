"""The plans that a rule-of-thumb player can follow."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, slots=True)
class Style:
    income: float
    """It invests until its dice pay this much a turn,"""
    saving_turns: int
    """though not after this many turns,"""
    nerve: float
    """nor while the other army is worth this much more than its own."""
    plan: str = ""
    """A school, or `traps`."""
    escort: float = 0.0
    """What its army must be worth before it starts on the plan."""
    stock: int = 2
    """It keeps this many of the plan's cards in hand, or of traps set."""
    upgrades: bool = True
    is_curious: bool = False
    """If the pack has a further school (M50), that is its plan, and needs no escort."""


BASIC: Final = Style(
    income=3.3, saving_turns=3, nerve=3, plan="pyro", escort=8, stock=1, is_curious=True
)
EASY: Final = Style(income=0, saving_turns=0, nerve=0, upgrades=False)
STYLES: Final = {
    "army": Style(income=3.3, saving_turns=3, nerve=3),
    "economy": Style(income=5.5, saving_turns=11, nerve=8, is_curious=True),
    "traps": Style(income=3.8, saving_turns=5, nerve=6, plan="traps", escort=19, stock=3),
    "necro": Style(income=3.3, saving_turns=4, nerve=8, plan="necro"),
    "pyro": Style(income=3.3, saving_turns=4, nerve=8, plan="pyro"),
    "cryo": Style(income=3.3, saving_turns=4, nerve=8, plan="cryo"),
}
