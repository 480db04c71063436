"""The ladder of Dice & Towers: builders who differ in hand and nerve."""

from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Final

from dicehall.core.game import Turn
from dicehall.core.rules import Rung
from dicehall.games.dice_and_towers.bots.basic import RandomBot
from dicehall.games.dice_and_towers.bots.strong import StrongBot
from dicehall.games.dice_and_towers.physics.poses import Aim


@dataclass(frozen=True)
class Builder(RandomBot):
    """Aims over the top die, however the tower leans, and never looks at the score."""

    wobble: float
    """The most that its aim strays along each axis, in mm, before the seat's tremor is added."""
    height: float
    """It stops at this many dice,"""
    dares_banner: bool
    """or at a spire, unless it dares the banner."""

    def aim(self, turn: Turn) -> Aim:
        # Two uniform draws make a peaked error that is the same on every machine.
        x, y = (self.wobble * (turn.rng.random() - turn.rng.random()) for _ in "xy")
        return Aim(x, y)

    def decide(self, turn: Turn, options: list[str]) -> str:
        dare = options[0]
        goes_on = self.dares_banner if dare == "banner" else len(turn.view["tower"]) < self.height
        return dare if goes_on else options[-1]


LADDER: Final = (
    Rung(
        "Mouse",
        "Trembles, stops at three dice, and never risks the banner.",
        partial(Builder, wobble=10.0, height=3, dares_banner=False),
    ),
    Rung(
        "Tumble",
        "Has a hasty hand, and never knows when to stop.",
        partial(Builder, wobble=3.3, height=inf, dares_banner=True),
    ),
    Rung(
        "Flint",
        "Has a fair hand, builds to six dice, and flies every banner.",
        partial(Builder, wobble=1.8, height=6, dares_banner=True),
    ),
    Rung(
        "Plumb",
        "Balances every die, knows the odds, and dares only what the score needs.",
        StrongBot,
        is_instant=False,
    ),
)
