"""What a game's coach says: a hint during play, and marks on the choices afterwards."""

from typing_extensions import TypedDict


class Worth(TypedDict):
    move: str
    label: str
    points: float
    """Expected from this turn, if the rest of it is played for points."""
    chance: float
    """Of winning the game, from 0 to 1, if the rest of it is played to win."""


class Advice(TypedDict):
    move: str
    reason: str
    options: list[Worth]
    caveat: str
    """Where the figures are not exact, why. Otherwise empty."""


class Mark(TypedDict):
    """What a choice gained over the other one that was open. A cost is negative."""

    seat: int
    turn: int
    text: str
    points: float
    chance: float
