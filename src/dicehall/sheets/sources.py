"""What a designer hands over as one pack or expansion: a file, or a folder of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from dicehall.core.packs import MAX_NAME_LENGTH
from dicehall.sheets.grids import Grid, grids_at, grids_in


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """What a table calls it, if it is an expansion."""
    grids: Sequence[Grid]


def source_at(path: Path) -> Source:
    return Source(tidy_name(path.resolve().name if path.is_dir() else path.stem), grids_at(path))


def source_in(data: bytes, name: str) -> Source:
    return Source(tidy_name(PurePath(name).stem), grids_in(data, name))


def tidy_name(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(printable.split())[:MAX_NAME_LENGTH] or "An expansion"
