"""Turns a CSV file or a workbook into grids of tidy text, knowing nothing of what they mean."""

import csv
import io
import json
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, starmap
from pathlib import Path, PurePath
from typing import Final, NamedTuple

from dicehall.core.errors import BadInput
from dicehall.sheets import cell_dump
from dicehall.sheets.text import decoded_with_encoding, read_bytes

MAX_FILE_BYTES: Final = 2_000_000
MAX_FILES: Final = 20
MAX_ROWS: Final = 1000
MAX_COLUMNS: Final = 100
HEADER_WITHIN: Final = 30
WORKBOOK_SECONDS: Final = 10
SUFFIXES: Final = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
FORMULA_SIGNS: Final = ("=", "+", "-", "@")
"""A spreadsheet works out a CSV cell that starts with one, unless an apostrophe comes first."""

_ROWS_READ: Final = HEADER_WITHIN + MAX_ROWS + 1
_WORKBOOK_MARKS: Final = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_END: Final = "\0"
# Undoes what spreadsheets do to quotes and signs as they are typed, and drops invisible marks.
_TYPED: Final = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2212", "''\"\"-", "\u200b\u200e\u200f\u2060\ufeff\xad"
)


class Line(NamedTuple):
    """A row that holds something, with its number as a spreadsheet shows it."""

    number: int
    cells: list[str]
    has_open_quote: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    """One CSV file, or one sheet of a workbook."""

    title: str
    """The file's name without its suffix, or the sheet's."""
    source: str
    """What to call it in a message."""
    file: str
    readings: tuple[list[Line], ...]
    """A workbook's sheet has one, and a text file one for each mark that might part its cells."""
    is_encoding_guessed: bool = False


def grids_at(path: Path) -> list[Grid]:
    """Reads one file, or all the CSV files and workbooks in a folder."""
    if not path.is_dir():
        return grids_in(read_bytes(path, MAX_FILE_BYTES), path.name)
    try:
        files = sorted(filter(_is_sheet_file, path.iterdir()))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if not 0 < len(files) <= MAX_FILES:
        raise BadInput(
            f"{path} has {len(files)} CSV files and workbooks, and needs 1 to {MAX_FILES}."
        )
    return [grid for file in files for grid in grids_at(file)]


def _is_sheet_file(path: Path) -> bool:
    """Leaves out a spreadsheet's lock files, and the `._` files that macOS makes."""
    return (
        path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$")) and path.is_file()
    )


def grids_in(data: bytes, name: str) -> list[Grid]:
    """Reads a file's bytes. Its content decides whether it is a workbook, whatever its name."""
    if data.startswith(_WORKBOOK_MARKS):
        return [
            Grid(title, f"the sheet {title!r} of {name}", name, (_tidied(starmap(Line, rows)),))
            for title, rows in _workbook_cells(data, name).items()
        ]
    text, encoding = decoded_with_encoding(data, name)
    marks = [mark for mark in ",;\t|" if mark in text] or [","]
    readings = tuple(_split(text, mark) for mark in marks)
    return [Grid(PurePath(name).stem, name, name, readings, encoding == "cp1252")]


def _workbook_cells(data: bytes, name: str) -> dict[str, list[tuple[int, list[str]]]]:
    limits = map(str, (WORKBOOK_SECONDS, _ROWS_READ, MAX_COLUMNS))
    try:
        done = subprocess.run(
            [sys.executable, "-P", cell_dump.__file__, *limits],
            input=data,
            capture_output=True,
            timeout=WORKBOOK_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise BadInput(f"{name} takes more than {WORKBOOK_SECONDS} s to read.") from error
    except subprocess.CalledProcessError as error:
        raise BadInput(
            f"{name} is damaged, or too large to read. Delete any stray cell far from the rest."
        ) from error
    answer = json.loads(done.stdout)
    if "refused" in answer:
        raise BadInput(f"{name} {answer['refused']}")
    sheets: dict[str, list[tuple[int, list[str]]]] = answer["sheets"]
    return sheets


def _split(text: str, mark: str) -> list[Line]:
    # The last line is one of our own, which a quote that is never closed will swallow.
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}"), delimiter=mark, skipinitialspace=mark != "\t"
    )
    lines, number = list[Line](), 0
    try:
        for number, cells in enumerate(reader, start=1):
            if len(lines) == _ROWS_READ or cells == [_END]:
                break
            if "".join(cells).strip():
                lines.append(Line(number, cells[:MAX_COLUMNS], _has_open_quote(cells, mark)))
    except csv.Error:  # Only a cell of over 100,000 characters does this.
        lines.append(Line(number + 1, ["..."], has_open_quote=True))
    return _tidied(lines)


def _has_open_quote(cells: Sequence[str], mark: str) -> bool:
    """Whether a cell has swallowed later rows, as happens when a quote is not closed."""
    later = (part for cell in cells for part in islice(cell.split("\n"), 1, None))
    return any(part == _END or _looks_like_a_row(part.split(mark)) for part in later)


def _looks_like_a_row(cells: Sequence[str]) -> bool:
    """Prose may have as many commas, but has only words between them."""
    return len(cells) > 6 and any(re.fullmatch(r" ?\d*", cell) for cell in cells[:-1])


def _tidied(lines: Iterable[Line]) -> list[Line]:
    tidy = (
        line._replace(cells=[cell and tidy_cell(cell) for cell in line.cells]) for line in lines
    )
    return [line for line in tidy if any(line.cells)]


def tidy_cell(cell: str) -> str:
    """Evens out a cell's spaces, signs and numbers. Its line breaks stay, without blank lines."""
    lines = unicodedata.normalize("NFC", cell.translate(_TYPED)).splitlines()
    text = "\n".join(" ".join(line.split()) for line in lines if line.strip())
    if text.lstrip("'").startswith(FORMULA_SIGNS):
        text = text.lstrip("'")
    # Spreadsheets write 30 as 30.0, as 30,0 where the comma is the decimal mark, or as 3E+01.
    if re.fullmatch(r"-?\d{1,9}([.,]0{1,2})?|\d([.,]\d{1,9})?[Ee]\+0\d", text):
        number = float(text.replace(",", "."))
        return f"{number:.0f}" if number.is_integer() else text
    return text
