"""What is on the table, and the house rules that it is played under."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from dicehall.core.errors import BadInput
from dicehall.core.rules import Setup
from dicehall.games.dice_and_towers.box import SHAPES, SPIRE, Box, open_box

Phase: TypeAlias = Literal["build", "value", "place", "sum", "finish"]
Ending: TypeAlias = Literal["stopped", "banner", "toppled", "banner fell"]


class Scored(NamedTuple):
    """A line of the score sheet."""

    ending: Ending
    tower: tuple[int, ...]
    total: int
    multiplier: int

    @property
    def score(self) -> int:
        return self.total * self.multiplier

    @property
    def has_sum(self) -> bool:
        """False for a lost turn, and for a bare score from a written position."""
        return bool(self.total and self.tower)


class Table(NamedTuple):
    """Immutable, so that a clone shares it and the scorekeeper can step back to an earlier one."""

    sheet: tuple[Scored, ...] = ()
    phase: Phase = "build"
    tower: tuple[int, ...] = ()
    held: int | None = None
    values: tuple[int, ...] = ()
    """Under roll first (T14), what each die rolled, the held one included."""
    banner: bool = False

    @property
    def has_spire(self) -> bool:
        return self.tower[-1:] == (SPIRE,)


@dataclass(frozen=True, slots=True)
class House:
    """The options of one game, in the form that the rules use."""

    box: Box
    players: int
    mode: str
    steadiness: tuple[str, ...]
    supply: dict[int, int]
    no_repeat: bool
    roll_first: bool

    @staticmethod
    def agreed(setup: Setup) -> House:
        box, options = open_box(setup.pack), setup.options
        supply = dict(zip(SHAPES, options["supply"] or box.supply, strict=True))
        if sum(supply.values()) == supply[SPIRE]:
            raise BadInput("The supply needs at least one die that is not a D4 (T12).")
        hands = options["steadiness"]
        return House(
            box=box,
            players=setup.players,
            mode=options["mode"],
            steadiness=(hands,) * setup.players if isinstance(hands, str) else tuple(hands),
            supply=supply,
            no_repeat=options["no_repeat"],
            roll_first=options["roll_first"],
        )

    def mulligan(self, tower: tuple[int, ...], shape: int) -> str | None:
        """T4 and T13: why this shape must be rolled again, if it must."""
        if shape == SPIRE and not tower:
            return "a tower cannot start with a D4"
        if tower.count(shape) >= self.supply[shape]:
            return f"no D{shape} is left"
        if self.no_repeat and tower[-1:] == (shape,):
            return f"a D{shape} is already on top"
        return None

    def next_shapes(self, tower: tuple[int, ...]) -> list[int]:
        """The shapes that can come next: none above a spire (T6) or at a dead end (T11)."""
        if tower[-1:] == (SPIRE,):
            return []
        return [shape for shape in SHAPES if self.mulligan(tower, shape) is None]
