"""A pack: everything about a game that is data, as sheets of rows of text."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from dicehall.core.errors import BadInput
from dicehall.core.plain import Json, is_text

MOST_EXPANSIONS: Final = 20
MAX_NAME_LENGTH: Final = 60
_PROBLEMS_IN_A_MESSAGE: Final = 5


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a sheet, numbered as a spreadsheet shows it. Empty cells are left out."""

    line: int
    cells: Mapping[str, str]
    file: str | None = None
    """The expansion's file that it came from, if it came from one."""


@dataclass(frozen=True, slots=True)
class Remark:
    """A problem or a note about a pack, with as much of its place as is known."""

    message: str
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    file: str | None = None

    def __str__(self) -> str:
        sheet = f"{self.file}, sheet" if self.file else "Sheet"
        parts = ((sheet, self.sheet), ("row", self.row), ("column", self.column))
        place = ", ".join(f"{name} {value}" for name, value in parts if value) or self.file
        return f"{place}: {self.message}" if place else self.message


class BadPack(BadInput):
    """A pack cannot be used. `problems` holds every reason, and the message the first few."""

    def __init__(self, problems: Sequence[Remark]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:_PROBLEMS_IN_A_MESSAGE]]
        if more := len(self.problems) - len(lines):
            lines.append(f"And {more} more, which `dicehall pack check` lists.")
        return "\n".join(lines)


class Pack:
    """A game's sheets. Packs with equal content are equal, so they can be keys of a cache."""

    __slots__ = ("_sheets", "expansions", "fingerprint")

    def __init__(self, sheets: Mapping[str, Sequence[Row]], expansions: Sequence[str] = ()) -> None:
        self.expansions = tuple(expansions)
        """The names of those that were laid over it. They are no part of its content."""
        self._sheets = {name: tuple(rows) for name, rows in sheets.items()}
        content = json.dumps(self.to_json(), sort_keys=True)
        self.fingerprint = sha256(content.encode()).hexdigest()[:32]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.fingerprint == self.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def sheets(self) -> frozenset[str]:
        return frozenset(self._sheets)

    def rows(self, sheet: str) -> tuple[Row, ...]:
        return self._sheets.get(sheet, ())

    def replacing(self, sheets: Mapping[str, Sequence[Row]]) -> Pack:
        """Returns a pack with these sheets in place of its own of the same names."""
        return Pack({**self._sheets, **sheets}, self.expansions)

    def with_expansions(self, names: object) -> Pack:
        """Returns the same cards, said to come from the expansions with these names."""
        if not isinstance(names, list) or not all(map(_is_name, names)):
            raise BadInput(f"An expansion's name is text of up to {MAX_NAME_LENGTH} characters.")
        if len(names) > MOST_EXPANSIONS:
            raise BadInput(f"A pack has at most {MOST_EXPANSIONS} expansions.")
        return Pack(self._sheets, names)

    def to_json(self) -> Json:
        return {name: [dict(row.cells) for row in rows] for name, rows in self._sheets.items()}

    @staticmethod
    def from_json(data: object) -> Pack:
        if not isinstance(data, dict) or not all(map(_is_sheet, data.values())):
            raise BadInput("A pack is an object of sheets, each a list of rows of text.")
        return Pack(
            {
                name: [Row(line, dict(cells)) for line, cells in enumerate(rows, start=2)]
                for name, rows in data.items()
            }
        )


def _is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()


def _is_sheet(rows: object) -> bool:
    return isinstance(rows, list) and all(
        isinstance(row, dict) and all(isinstance(c, str) and is_text(c) for c in row.values())
        for row in rows
    )
