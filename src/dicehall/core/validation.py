"""Reads the cells of a pack, and collects every problem instead of stopping at the first."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from typing import Final, TypeVar

from dicehall.core.errors import quote, unknown
from dicehall.core.packs import ART, BadPack, Pack, Remark, Row, is_picture_name
from dicehall.core.words import listed, spelling, whole_number

MOST_PROBLEMS: Final = 1000
_DATE: Final = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}\b.*|\d\d?-\w{3}|[^\W\d]{3}-\d\d")

_T = TypeVar("_T")


def validate_pack(pack: Pack, read: Callable[[PackValidator], _T]) -> _T:
    """Returns what `read` builds from the pack, or raises BadPack with every problem."""
    validator = PackValidator(pack)
    built = read(validator)
    validator.finish()
    return built


class PackValidator:
    """Hands out a pack's rows, and collects the problems that are found in them.

    Whatever is built from the rows is valid only if `finish` does not raise.
    """

    def __init__(self, pack: Pack, problems: Iterable[Remark] = ()) -> None:
        self._pack = pack
        self._problems = list(problems)
        self.notes: list[Remark] = []
        """On what is allowed, but may not be meant."""
        self._read: dict[str, list[RowReader]] = {}

    def rows(self, sheet: str, most: int | None = None) -> list[RowReader]:
        """Returns a reader for each row of a sheet, which may not be empty or over `most`."""
        rows = self._pack.rows(sheet)
        if not rows:
            self.report(Remark(f"The pack has no rows in its {sheet} sheet."))
        if most and len(rows) > most:
            self.report(Remark(f"It has {len(rows)} rows, and may have at most {most}.", sheet))
        self._read[sheet] = [RowReader(self, sheet, row) for row in rows[:most]]
        return self._read[sheet]

    def named_rows(self, sheet: str, names: Collection[str]) -> dict[str, RowReader]:
        """Returns a sheet's rows by name. It must have exactly one for each of `names`."""
        rows, found = self.rows(sheet), dict[str, RowReader]()
        for row in rows:
            name = row.choice("name", names)
            if name and found.setdefault(name, row) is not row:
                row.report("name", f"Row {found[name].line} already gives {name}.")
        missing = [name for name in names if name not in found]
        if rows and missing:
            self.report(Remark(f"It has no row for {listed(missing)}.", sheet))
        # Nothing more is said about a row that is not there.
        absent = RowReader(PackValidator(self._pack), sheet, Row(0, {}))
        return found | dict.fromkeys(missing, absent)

    def report(self, problem: Remark) -> None:
        self._problems.append(problem)
        if len(self._problems) >= MOST_PROBLEMS:
            raise BadPack([*self._problems, Remark(f"Checking stops at {MOST_PROBLEMS} problems.")])

    def finish(self) -> None:
        """Raises BadPack if any problem has been reported."""
        if self._problems:
            raise BadPack(sorted(self._problems, key=_place))

    def normalised(self) -> Pack:
        """Returns the pack with each cell in its standard spelling."""
        return self._pack.replacing(
            {sheet: [row.normalised() for row in rows] for sheet, rows in self._read.items()}
        )


class RowReader:
    """Reads one row. A bad cell is reported and gives a placeholder, so reading can go on."""

    def __init__(self, validator: PackValidator, sheet: str, row: Row) -> None:
        self._validator = validator
        self._sheet = sheet
        self._cells = dict(row.cells)
        self._faulty: set[str] = set()
        self._file = row.file
        self.line = row.line

    def text(self, column: str) -> str:
        return self._cells.get(column, "")

    def needed(self, column: str) -> str:
        """Returns a cell's text, and reports it if it is empty."""
        if not self.text(column) and self.is_valid(column):
            self.report(column, "This cell is empty.")
        return self.text(column)

    def number(self, column: str, least: int = 0, most: int = 999, unit: str = "") -> int:
        """Reads a whole number, or gives `least`. `unit` is a sign that may follow, such as %."""
        text = self.needed(column)
        number = whole_number(text.removesuffix(unit).strip().removeprefix("+"))
        if number is not None and least <= number <= most:
            self.set_text(column, str(number))
            return number
        if text:
            expected = f"Expected a whole number from {least} to {most}, not {quote(text)}."
            self.report(column, expected + _likely_mistake(text, unit))
        return least

    def choice(self, column: str, choices: Collection[str]) -> str:
        """Reads one of the choices, or gives an empty string."""
        text = self.needed(column)
        found = {spelling(choice): choice for choice in choices}.get(spelling(text), "")
        if found:
            self.set_text(column, found)
        elif text:
            self.report(column, unknown(column, text, choices))
        return found

    def picture(self) -> str:
        """Reads the stored name of the row's picture, or gives an empty string."""
        if (name := self.text(ART)) and not is_picture_name(name):
            self.report(ART, f"{quote(name)} is not a picture that was read with the sheet.")
        return name

    def report(self, column: str, problem: str) -> None:
        """Adds a problem with a cell, which makes the pack invalid."""
        self._faulty.add(column)
        self._validator.report(Remark(problem, self._sheet, self.line, column, self._file))

    def note(self, column: str, message: str) -> None:
        """Adds a note on a cell, which leaves the pack valid."""
        self._validator.notes.append(Remark(message, self._sheet, self.line, column, self._file))

    def is_valid(self, *columns: str) -> bool:
        """Whether no problem was reported in these cells. Ask before a check that uses them."""
        return self._faulty.isdisjoint(columns)

    def set_text(self, column: str, text: str) -> None:
        """Replaces a cell's text with its standard spelling."""
        self._cells[column] = text

    def normalised(self) -> Row:
        return Row(self.line, {column: text for column, text in self._cells.items() if text})


def _place(remark: Remark) -> tuple[str, str, int]:
    return remark.file or "", remark.sheet or "", remark.row or 0


def _likely_mistake(text: str, unit: str) -> str:
    if _DATE.fullmatch(text):
        return " The spreadsheet seems to have made it a date: type one plain number."
    if re.fullmatch(r"\d+ ?[-/\u2013] ?\d+", text):
        return " Each number has a column of its own."
    if unit == "%" and re.fullmatch(r"0[.,]\d+", text):
        return " Write 13 for 13%, in a cell that is not formatted as a percentage."
    return ""
