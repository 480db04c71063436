"""The ladder of Dice Mage. benchmarks/ladder.py measures the steps between its rungs."""

from functools import partial
from typing import Final

from dicehall.core.rules import Rung
from dicehall.games.dice_mage.bots.basic import BasicBot
from dicehall.games.dice_mage.bots.habits import Beginner
from dicehall.games.dice_mage.bots.strong import StrongBot
from dicehall.games.dice_mage.bots.styles import BASIC, EASY, STYLES

LADDER: Final = (
    Rung(
        "Pip",
        "Attacks with everything, and forgets to block.",
        partial(Beginner, EASY, charges=True, blocks="never", hoard=2),
    ),
    Rung(
        "Old Grub",
        "Sits on his gold, and hates to spend it.",
        partial(Beginner, EASY, hoard=6),
    ),
    Rung(
        "Brunna",
        "Charges every turn, and scorns magic.",
        partial(Beginner, STYLES["army"], charges=True),
    ),
    Rung(
        "Sir Aldous", "Drills a sound army, and ignores spells.", partial(Beginner, STYLES["army"])
    ),
    Rung("Isolde", "Builds up her dice, then brings the frost.", partial(BasicBot, BASIC)),
    Rung("Morrow", "Weighs every move, but only a little way ahead.", partial(StrongBot, 4), False),
    Rung("The Archmage", "Searches deep, and misses no win.", partial(StrongBot, 150), False),
)
