"""What a game provides for learning agents: numbered actions, and a view as a row of numbers."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from dicehall.core.packs import Pack


class Features:
    """Gathers numbers from 0 to 1. A game makes the same calls for every view, zeros and all."""

    def __init__(self, with_names: bool = False) -> None:
        self.values: list[float] = []
        self.names: list[str] = []
        self.heading = ""
        """Goes before the names of the features that follow."""
        self._with_names = with_names

    def number(self, name: str, value: float | None, most: float = 1) -> None:
        """A share of `most`, which larger values are cut down to. A flag is a number too."""
        self.values.append(min(max((value or 0) / most, 0), 1) if most else 0)
        if self._with_names:
            self.names.append(f"{self.heading} {name}".strip())

    def one_of(self, name: str, value: object, choices: Sequence[object]) -> None:
        self.counts(name, () if value is None else (value,), choices)

    def counts(
        self, name: str, items: Collection[object], choices: Sequence[object], most: int = 1
    ) -> None:
        """For each choice, how many of the items it is."""
        shares = [0.0] * len(choices)
        for item in items:
            if item in choices:
                index = choices.index(item)
                shares[index] = min(shares[index] + 1 / most, 1)
        self.values += shares
        if self._with_names:
            self.names += [f"{self.heading} {name} {choice}".strip() for choice in choices]


class Encoding(Protocol):
    """It is handed one seat's view and legal moves, and so can give away no secret."""

    options: ClassVar[Mapping[str, object]]
    """Those that it needs the game to be played under."""
    actions: Sequence[str]
    """The name of every action."""

    def __init__(self, pack: Pack, players: int) -> None: ...

    def observe(self, view: Any, out: Features) -> None: ...

    def moves(self, view: Any, legal: Sequence[str]) -> Mapping[str, str]:
        """The move that each action stands for now, for those that are open."""


def from_seat(seat: int, players: int) -> list[tuple[str, int]]:
    """Each seat with a name for it as seen from this one, so that one policy fits any seat.

    >>> from_seat(2, 3)
    [('me', 2), ('next1', 0), ('next2', 1)]
    """
    return [(f"next{n}" if n else "me", (seat + n) % players) for n in range(players)]
