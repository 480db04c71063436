"""A pack: everything about a game that is data, as sheets of rows of text."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NoReturn

from dicehall.core.errors import BadInput, quote, unknown
from dicehall.core.plain import Json, is_text
from dicehall.core.words import spelling, whole_number


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a sheet, which knows where it stands so that its errors can say."""

    sheet: str
    line: int
    cells: Mapping[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def needed(self, column: str) -> str:
        return self.text(column) or self.fail(column, "This cell is empty.")

    def number(self, column: str, least: int = 0, most: int = 999) -> int:
        number = whole_number(self.needed(column))
        if number is None or not least <= number <= most:
            found = quote(self.text(column))
            self.fail(column, f"Expected a whole number from {least} to {most}, not {found}.")
        return number

    def choice(self, column: str, choices: Collection[str]) -> str:
        spelt = {spelling(choice): choice for choice in choices}
        found = spelt.get(spelling(self.needed(column)))
        return found or self.fail(column, unknown(column, self.text(column), choices))

    def fail(self, column: str, problem: str) -> NoReturn:
        raise BadInput(f"Sheet {self.sheet}, row {self.line}, column {column}: {problem}")


class Pack:
    """Packs with equal content are equal, so a game can cache what it builds from one."""

    __slots__ = ("_sheets", "fingerprint")

    def __init__(self, sheets: Mapping[str, Sequence[Row]]) -> None:
        self._sheets = {name: tuple(rows) for name, rows in sheets.items()}
        content = json.dumps(self.to_json(), sort_keys=True)
        self.fingerprint = sha256(content.encode()).hexdigest()[:32]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.fingerprint == self.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def rows(self, sheet: str) -> tuple[Row, ...]:
        if not self._sheets.get(sheet):
            raise BadInput(f"The pack has no rows in its {sheet} sheet.")
        return self._sheets[sheet]

    def named_rows(self, sheet: str, names: Collection[str]) -> dict[str, Row]:
        """A sheet with exactly one row for each of these names."""
        found: dict[str, Row] = {}
        for row in self.rows(sheet):
            name = row.choice("name", names)
            if found.setdefault(name, row) is not row:
                row.fail("name", f"Row {found[name].line} already gives {name}.")
        if missing := [name for name in names if name not in found]:
            raise BadInput(f"Sheet {sheet} has no row for {', '.join(missing)}.")
        return found

    def replacing(self, sheets: Mapping[str, Sequence[Row]]) -> Pack:
        return Pack({**self._sheets, **sheets})

    def to_json(self) -> Json:
        return {name: [dict(row.cells) for row in rows] for name, rows in self._sheets.items()}

    @staticmethod
    def from_json(data: object) -> Pack:
        if not isinstance(data, dict) or not all(map(_is_sheet, data.values())):
            raise BadInput("A pack is an object of sheets, each a list of rows of text.")
        return Pack(
            {
                name: [Row(name, line, dict(cells)) for line, cells in enumerate(rows, start=2)]
                for name, rows in data.items()
            }
        )


def _is_sheet(rows: object) -> bool:
    return isinstance(rows, list) and all(
        isinstance(row, dict) and all(isinstance(c, str) and is_text(c) for c in row.values())
        for row in rows
    )
