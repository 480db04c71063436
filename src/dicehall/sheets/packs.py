"""Reads a game's pack from CSV files. The built-in cards come through here too."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Final

from dicehall.core.errors import BadInput
from dicehall.core.packs import Pack, Row
from dicehall.core.words import listed, spelling
from dicehall.sheets.text import read_text

MAX_BYTES: Final = 1_000_000
MAX_ROWS: Final = 1000
MAX_CELL_LENGTH: Final = 500
_SUFFIXES: Final = (".csv", ".tsv", ".txt")
_HEADER_WITHIN: Final = 30
# Undoes what spreadsheets do to quotes as they are typed, and drops zero-width spaces.
_TYPED: Final = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"", "\u200b")


class PackFormat:
    """A game's sheets and their columns. A column whose name ends in `?` may be left out."""

    def __init__(self, folder: Path, sheets: Mapping[str, Sequence[str]]) -> None:
        self._folder = folder
        self._sheets = sheets

    @cached_property
    def _built_in(self) -> Pack:
        return Pack(self._read_folder(self._folder))

    def built_in(self) -> Pack:
        return self._built_in

    def read(self, path: Path) -> Pack:
        """A folder of files named after their sheets, or one file known by its header."""
        if path.is_dir():
            return self._built_in.replacing(self._read_folder(path))
        names = [path.stem.lower()] if path.stem.lower() in self._sheets else list(self._sheets)
        return self._built_in.replacing(self._read_file(path, names))

    def _read_folder(self, folder: Path) -> dict[str, list[Row]]:
        sheets: dict[str, list[Row]] = {}
        for path in sorted(folder.iterdir()):
            name = path.stem.lower()
            if name in self._sheets and path.suffix.lower() in _SUFFIXES:
                if name in sheets:
                    raise BadInput(f"{folder} has two files for the {name} sheet.")
                sheets |= self._read_file(path, [name])
        if not sheets:
            files = listed((f"{name}.csv" for name in self._sheets), "or")
            raise BadInput(f"{folder} has no file named {files}.")
        return sheets

    def _read_file(self, path: Path, names: Sequence[str]) -> dict[str, list[Row]]:
        if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
            raise BadInput(f"{path} is a workbook. Save its sheet as CSV.")
        text = read_text(path, MAX_BYTES)
        nearest: list[str] | None = None
        for delimiter in ",;\t|":
            lines = _split(text, delimiter, path)
            for index, (_, cells) in enumerate(lines[:_HEADER_WITHIN]):
                header = [spelling(cell.replace("_", " ")) for cell in cells]
                for name in names:
                    needed = [column for column in self._sheets[name] if column[-1] != "?"]
                    missing = [column for column in needed if column not in header]
                    if not missing:
                        return {name: list(self._rows(name, header, lines[index + 1 :]))}
                    if nearest is None or len(missing) < len(nearest):
                        nearest = missing
        if nearest is None:
            raise BadInput(f"{path} is empty.")
        raise BadInput(f"{path} has no header row with the columns {listed(nearest)}.")

    def _rows(
        self, name: str, header: list[str], lines: list[tuple[int, list[str]]]
    ) -> Iterator[Row]:
        columns = [column.rstrip("?") for column in self._sheets[name]]
        if twice := [column for column in columns if header.count(column) > 1]:
            raise BadInput(f"Sheet {name} has the column {twice[0]} twice.")
        if len(lines) > MAX_ROWS:
            raise BadInput(f"Sheet {name} has more than {MAX_ROWS} rows.")
        for line, cells in lines:
            given = dict(zip(header, cells, strict=False))
            row = Row(name, line, {key: given[key] for key in columns if given.get(key)})
            if any(cells[len(header) :]):
                row.fail(header[-1], "Cells run past the header. Quote text that has commas.")
            for column, cell in row.cells.items():
                if len(cell) > MAX_CELL_LENGTH:
                    row.fail(column, f"A cell has at most {MAX_CELL_LENGTH} characters.")
            if row.cells:
                yield row


def _split(text: str, delimiter: str, path: Path) -> list[tuple[int, list[str]]]:
    """The rows that hold anything, each with its number as a spreadsheet shows it."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        rows = [[_tidy(cell) for cell in cells] for cells in reader]
    except csv.Error as error:
        raise BadInput(f"{path}, line {reader.line_num}: {error}. Is a quote unclosed?") from error
    return [(number, cells) for number, cells in enumerate(rows, start=1) if any(cells)]


def _tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell).translate(_TYPED).split())
    # Spreadsheets write 3 as 3.0, or as 3,0 where the comma is the decimal mark.
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", text)
