"""The game's cards, read from its pack: guests, words, penalties and the clock (H4 to H7)."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Final

from dicehall.core.errors import BadInput, quote
from dicehall.core.packs import Pack, Row
from dicehall.games.dicey_towers.hotel import ROOM_WISHES, TABLE_WISHES
from dicehall.sheets.packs import PackFormat

GUESTS_DEALT: Final = 5
TARGETS: Final = {"standard": 0, "four-star": 2, "five-star": 4}
"""H47: what each level adds to every guest's target, up to the most that the guest can score."""
_ROOM: Final = tuple(f"room {corner}" for corner in "abcd")
_MEAL: Final = tuple(f"meal {seat}" for seat in "nesw")
_POINTS: Final = ("bag points", "room points", "meal points", "drink points")
_WORD_COLUMNS: Final = tuple(f"die {face}" for face in range(1, 7))
_BREAKS: Final = ("first break", "second break", "third break")
_CLOSET: Final = tuple(f"closet {line} {n}" for line in ("row", "column") for n in (1, 2, 3))

PACKS: Final = PackFormat(
    Path(__file__).parent / "data",
    {
        "guests": (
            *("name", "bags", "bag order", *_ROOM, "room wish", *_MEAL, "meal wish"),
            *("drink from", "drink to", *_POINTS),
        ),
        "words": _WORD_COLUMNS,
        "penalties": ("blunders", "penalty"),
        "settings": ("name", "value"),
    },
)


@dataclass(frozen=True, slots=True)
class Guest:
    name: str
    bags: int
    bag_order: str
    room: tuple[int, ...]
    room_wish: str
    meal: tuple[int, ...]
    meal_wish: str
    drink: range
    points: tuple[int, ...]
    """For bags, room, meal and drink."""
    target: int


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    guests: dict[str, Guest]
    columns: tuple[tuple[str, ...], ...]
    """The words that each face of a black die crosses out, in order."""
    penalties: tuple[int, ...]
    further_penalty: int
    rounds: int
    breaks: tuple[int, ...]
    closet_limits: tuple[int, ...]
    """The three rows, then the three columns."""

    def penalty(self, blunders: int) -> int:
        """H7."""
        beyond = max(blunders - len(self.penalties) + 1, 0)
        return self.penalties[blunders - beyond] + beyond * self.further_penalty


@lru_cache(maxsize=16)
def open_box(pack: Pack, targets: str = "standard") -> Box:
    names = ("rounds", "target margin", "further penalty", *_BREAKS, *_CLOSET)
    settings = pack.named_rows("settings", names)
    guests: dict[str, Guest] = {}
    margin = max(settings["target margin"].number("value", 0, 99) - TARGETS[targets], 0)
    for row in pack.rows("guests"):
        guest = _guest(row, margin)
        if guests.setdefault(guest.name.casefold(), guest) is not guest:
            row.fail("name", f"Another guest is already called {guest.name}.")
    if len(guests) < GUESTS_DEALT:
        raise BadInput(f"Sheet guests needs at least {GUESTS_DEALT} guests.")
    # 18 rounds of five numbers leave some of the 95 squares free.
    rounds = settings["rounds"].number("value", 1, 18)
    breaks = tuple(settings[name].number("value", 2, 99) for name in _BREAKS)
    if any(later - earlier < 2 for earlier, later in pairwise(breaks)):
        raise BadInput("Sheet settings: the breaks must be in order, and two rounds apart or more.")
    return Box(
        guests={guest.name: guest for guest in guests.values()},
        columns=tuple(_words(pack, column) for column in _WORD_COLUMNS),
        penalties=tuple(_penalty(row, n) for n, row in enumerate(pack.rows("penalties"))),
        further_penalty=settings["further penalty"].number("value", 0, 99),
        rounds=rounds,
        breaks=tuple(number for number in breaks if number <= rounds),
        closet_limits=tuple(settings[name].number("value", 0, 18) for name in _CLOSET),
    )


def _guest(row: Row, margin: int) -> Guest:
    name = row.needed("name")
    if len(name) > 30 or not name.replace("-", "").isalpha():
        row.fail("name", f"A guest's name is one word of up to 30 letters, not {quote(name)}.")
    points = tuple(row.number(column, 1, 99) for column in _POINTS)
    least = row.number("drink from", 2, 18)
    return Guest(
        name=name,
        bags=row.number("bags", 1, 3),
        bag_order=row.choice("bag order", ("rising", "falling", "equal")),
        room=_pattern(row, _ROOM),
        room_wish=row.choice("room wish", ROOM_WISHES),
        meal=_pattern(row, _MEAL),
        meal_wish=row.choice("meal wish", TABLE_WISHES),
        drink=range(least, row.number("drink to", least, 18) + 1),
        points=points,
        target=sum(points) - margin,
    )


def _pattern(row: Row, columns: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(row.number(column, 1, 6) if row.text(column) else 0 for column in columns)


def _words(pack: Pack, column: str) -> tuple[str, ...]:
    rows = [row for row in pack.rows("words") if row.text(column)]
    for row in rows:
        if not (row.text(column).isalpha() and row.text(column).isascii()):
            row.fail(column, f"A word has the letters a to z only, not {quote(row.text(column))}.")
    # Clues are respelt before they are matched (H22), so the list must be too.
    return tuple(row.text(column).lower().replace("center", "centre") for row in rows)


def _penalty(row: Row, blunders: int) -> int:
    if row.number("blunders") != blunders:
        row.fail("blunders", f"The rows count up from 0, so this one must be {blunders}.")
    return row.number("penalty")
