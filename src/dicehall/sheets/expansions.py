"""Lays expansions over a pack: their rows join it, change its rows, or remove them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Final

from dicehall.core.errors import quote, unknown
from dicehall.core.packs import Pack, Remark, Row
from dicehall.core.words import listed, spelling
from dicehall.sheets.layout import CLEAR, COPIES, Sheet

_KEPT: Final = f"Its empty cells keep their values. To empty one, type {CLEAR} in it."


@dataclass(frozen=True, slots=True)
class Expansion:
    """Rows by sheet. Each has only the cells that it sets, where an empty text empties a cell."""

    name: str
    sheets: Mapping[str, Sequence[Row]]


def essential_columns(sheet: Sheet, built_in: Sequence[Row]) -> list[str]:
    """Returns the columns that no built-in row leaves empty. A row that fills them is whole."""
    return [column for column in sheet.columns if all(column in row.cells for row in built_in)]


class Overlay:
    """A pack with the expansions so far, and what there is to say about them."""

    def __init__(self, sheets: Mapping[str, Sheet], built_in: Pack, base: Pack) -> None:
        self._sheets = sheets
        self._base = base
        self._essential = {n: essential_columns(s, built_in.rows(n)) for n, s in sheets.items()}
        self._rows = {name: _by_key(sheet, base.rows(name)) for name, sheet in sheets.items()}
        self._known = {name: set(rows) for name, rows in self._rows.items()}
        """Every key that a sheet has had, even if its row is removed by now."""
        self._names = list(base.expansions)
        self.problems: list[Remark] = []
        self.notes: list[Remark] = []

    def pack(self) -> Pack:
        sheets = {name: list(rows.values()) for name, rows in self._rows.items()}
        return self._base.replacing(sheets).with_expansions(self._names)

    def as_meant(self, name: str, rows: Sequence[Row]) -> Iterator[Row]:
        """Takes rows as a file has them, and decides what each empty cell means."""
        sheet, kept = self._sheets[name], list[Remark]()
        for row in rows:
            meant = replace(row, cells=self._cells_set(name, row))
            old = self._rows[name].get(_key(sheet, row))
            if old is None and (problem := self._why_unknown(name, meant)):
                self.problems.append(_remark(problem, name, row, sheet.key))
                continue
            staying = old.cells if old and not self._is_removal(name, meant) else ()
            unsure = set(staying) - {*meant.cells, *self._essential[name]}
            kept += [_remark(_KEPT, name, row, column) for column in row.cells if column in unsure]
            yield meant
        self.notes += kept[:1]

    def _cells_set(self, name: str, row: Row) -> dict[str, str]:
        sheet = self._sheets[name]
        filled = {column: text for column, text in row.cells.items() if text}
        is_bare = len(filled) == 1
        given = row.cells if is_bare or self._is_whole(name, filled) else filled
        cells = {column: "" if text == CLEAR else text for column, text in given.items()}
        is_counted = is_bare or (COPIES in sheet.columns and sheet.has_copies(filled))
        if cells.get(COPIES) == "" and is_counted and _key(sheet, row) in self._known[name]:
            cells[COPIES] = "0"
        return cells

    def add(self, expansion: Expansion) -> None:
        if expansion.name not in self._names and any(expansion.sheets.values()):
            self._names.append(expansion.name)
        for name, rows in expansion.sheets.items():
            sheet, seen = self._sheets[name], dict[str, Row]()
            for row in rows:
                first = seen.setdefault(_key(sheet, row), row)
                if first is row:
                    self._put(name, row)
                elif sheet.key:
                    where = f"Row {first.line}" + f" of {first.file}" * (first.file != row.file)
                    twice = f"{where} already gives {row.cells.get(sheet.key)}."
                    self.problems.append(_remark(twice, name, row, sheet.key))

    def as_written(self, name: str, row: Row) -> dict[str, str]:
        """Returns the cells that a file needs for a row that was added, to be read back as it."""
        sheet = self._sheets[name]
        if not self._is_whole(name, row.cells):
            return {column: text or CLEAR for column, text in row.cells.items()}
        merged = self._rows[name].get(_key(sheet, row))
        return {**(merged.cells if merged and merged.line == row.line else {}), **row.cells}

    def placed(self, problem: Remark) -> Remark:
        """Names a row of the pack underneath, whose number means nothing in the expansion."""
        if problem.file or not (problem.sheet and problem.row):
            return problem
        row = self._base.rows(problem.sheet)[problem.row - 1]
        subject = row.cells.get(self._sheets[problem.sheet].key or "", f"Entry {problem.row}")
        cause = f"{subject} does not work with {listed(self._names)}. {problem.message}"
        return replace(problem, message=cause, row=None)

    def _put(self, name: str, row: Row) -> None:
        sheet, rows = self._sheets[name], self._rows[name]
        key = _key(sheet, row)
        old = rows.get(key)
        if self._is_removal(name, row):
            if rows.pop(key, None) is None:
                self.notes.append(_remark("It has no copies, so it is left out.", name, row))
            return
        self._known[name].add(key)
        cells = {**old.cells, **row.cells} if old else dict(row.cells)
        if old and sheet.key and sheet.key in old.cells and not self._is_whole(name, row.cells):
            cells[sheet.key] = old.cells[sheet.key]
        rows[key] = replace(row, cells={c: cells[c] for c in sheet.all_columns if cells.get(c)})
        if old and old.file and any(old.cells.get(c, t) != t for c, t in row.cells.items()):
            self.notes.append(_remark(f"It overrides row {old.line} of {old.file}.", name, row))

    def _is_removal(self, name: str, row: Row) -> bool:
        sheet = self._sheets[name]
        is_uncounted = self._is_whole(name, row.cells) and not sheet.has_copies(row.cells)
        return row.cells.get(COPIES) == "0" and not is_uncounted

    def _is_whole(self, name: str, cells: Mapping[str, str]) -> bool:
        return all(map(cells.get, self._essential[name]))

    def _why_unknown(self, name: str, row: Row) -> str | None:
        """What is wrong with part of a row, when the pack has no row for it to change."""
        sheet = self._sheets[name]
        if sheet.key is None or not (given := row.cells.get(sheet.key)):
            return None
        is_gone = self._is_removal(name, row) and _key(sheet, row) in self._known[name]
        if is_gone or self._is_whole(name, row.cells):
            return None
        known = [old.cells.get(sheet.key, "") for old in self._rows[name].values()]
        if sheet.is_named or self._is_removal(name, row):
            return unknown(sheet.key, given, known)
        lacking = listed(c for c in self._essential[name] if not row.cells.get(c))
        close = get_close_matches(given, known, n=1)
        hint = f" Or did you mean {close[0]}?" if close else ""
        return f"The pack has no {quote(given)}, and a new one needs its {lacking}.{hint}"


def _by_key(sheet: Sheet, rows: Sequence[Row]) -> dict[str, Row]:
    """Numbers the rows from 1, and keeps all of any that are alike."""
    found: dict[str, Row] = {}
    for number, row in enumerate(rows, start=1):
        key = _key(sheet, row)
        found[f"{key}\n{number}" if key in found else key] = Row(number, row.cells)
    return found


def _key(sheet: Sheet, row: Row) -> str:
    """Rows with one key are the same card. With no name, a row is known by all that it holds."""
    if sheet.key is None:
        return spelling("|".join(row.cells.get(column, "") for column in sheet.columns))
    return spelling(row.cells.get(sheet.key, "")) or f"{row.file}\n{row.line}"


def _remark(message: str, sheet: str, row: Row, column: str | None = None) -> Remark:
    return Remark(message, sheet, row.line, column, row.file)
