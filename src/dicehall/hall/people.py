"""Who is at a table. A person keeps their name and token all evening, in a seat or out of one."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, get_args

from dicehall.core.errors import BadInput

HUMAN: Final = "human"
STAND_IN: Final = "basic"
Colour: TypeAlias = Literal["coral", "sky", "lime", "amber", "violet", "teal", "rose", "ivory"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    colour: Colour
    token: str | None
    """Its hash. None once they have left, though their name stays on any seat that they played."""
    is_host: bool = False
    wins: int = 0
    """In the evening's earlier games."""
    waited: int = 0
    """How many games in a row they have only watched."""


@dataclass(frozen=True, slots=True)
class Seat:
    person: int | None = None
    bot: str | None = None
    """With a person as well, the bot is standing in for them."""
    why: Literal["away", "late", "left"] | None = None
    """For how long it stands in: until they are back, for this turn, or for good."""

    @property
    def is_free(self) -> bool:
        return self.person is None and self.bot is None

    @staticmethod
    def of(kind: str, person: int | None = None) -> "Seat":
        return Seat(person, None if kind == HUMAN else kind)


def spare_colour(taken: Collection[Colour]) -> Colour:
    return min(COLOURS, key=list(taken).count)


def tidy_text(given: str, longest: int, what: str) -> str:
    """One line that shows something, in any script."""
    text = " ".join(given.split())
    kinds = {unicodedata.category(char) for char in text}
    if len(text) > longest or not any(kind[0] in "LNPS" for kind in kinds):
        raise BadInput(f"A {what} has 1 to {longest} characters.")
    if kinds & {"Cc", "Cs"}:
        raise BadInput(f"A {what} cannot hold control characters.")
    return text


def unique_name(name: str, taken: Collection[str]) -> str:
    names = [name, *(f"{name} ({number})" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)
