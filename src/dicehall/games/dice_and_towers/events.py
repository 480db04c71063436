"""The events of Dice & Towers. All are public."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Event(TypedDict):
    type: Literal[
        "mulligan", "shape", "value", "stood", "toppled", "banner", "scored", "corrected", "over"
    ]
    text: str
    seat: NotRequired[int]
    shape: NotRequired[int]
    """A die, by its number of faces."""
    value: NotRequired[int]
    """What one die rolled, under roll first."""
    stayed: NotRequired[bool]
    """Whether the banner stayed up."""
    rolls: NotRequired[list[int]]
    """The tower's rolls from the bottom up; empty where only their sum was typed in."""
    score: NotRequired[int]
