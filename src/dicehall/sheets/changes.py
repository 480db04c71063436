"""Says how a pack differs from the built-in one, so that a designer sees that an edit was read."""

from collections.abc import Iterator, Mapping, Sequence

from dicehall.core.packs import ART, Pack, Row
from dicehall.core.words import listed
from dicehall.sheets.packs import PackFormat


def changes(packs: PackFormat, pack: Pack, old: Pack | None = None) -> list[str]:
    old = old or packs.built_in()
    return [
        f"{name.capitalize()}: {change}."
        for name, sheet in packs.sheets.items()
        for change in _of_sheet(
            _by_name(old.rows(name)), _by_name(pack.rows(name)), sheet.all_columns
        )
    ]


def _by_name(rows: Sequence[Row]) -> dict[str, Mapping[str, str]]:
    return {row.cells.get("name", f"entry {n}"): row.cells for n, row in enumerate(rows, start=1)}


def _of_sheet(
    usual: Mapping[str, Mapping[str, str]],
    given: Mapping[str, Mapping[str, str]],
    columns: Sequence[str],
) -> Iterator[str]:
    if added := [name for name in given if name not in usual]:
        yield f"adds {_names(added)}"
    if dropped := [name for name in usual if name not in given]:
        yield f"drops {_names(dropped)}"
    for name, cells in given.items():
        was = usual.get(name, cells)
        edits = [
            _of_picture(cells, was)
            if column == ART
            else f"{_subject(column)} is {_shown(cells, column)} (was {_shown(was, column)})"
            for column in columns
            if cells.get(column) != was.get(column)
        ]
        if edits:
            yield name + "".join(edits)


def _names(names: Sequence[str]) -> str:
    return "; ".join(names) if any("," in name for name in names) else listed(names)


def _of_picture(cells: Mapping[str, str], was: Mapping[str, str]) -> str:
    return f", with {'no' if ART not in cells else 'another' if ART in was else 'a'} picture"


def _shown(cells: Mapping[str, str], column: str) -> str:
    return cells.get(column, "empty").replace("\n", " / ")


def _subject(column: str) -> str:
    """What follows a row's name. A setting is its value, and some columns are only numbered."""
    return "" if column == "value" else f", {'column ' * column.isdigit()}{column}"
