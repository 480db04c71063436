"""Expansions as an editor holds them: plain rows of text, which need not be right yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from dicehall.core.errors import BadInput, unknown
from dicehall.core.packs import MOST_EXPANSIONS, Pack, Remark, Row
from dicehall.sheets.expansions import Expansion
from dicehall.sheets.grids import MAX_ROWS, tidy_cell
from dicehall.sheets.layout import cell_fault
from dicehall.sheets.packs import PackFormat, Report
from dicehall.sheets.sources import tidy_name

FIRST_LINE: Final = 2
"""The number of a draft's first row, as it would be under a header."""
_MOST_RETRIES: Final = 4


@dataclass(frozen=True, slots=True)
class Draft:
    """An expansion's rows by sheet. A cell that is left out keeps its value, and "" empties it."""

    name: str
    sheets: dict[str, list[dict[str, str]]]

    @staticmethod
    def of(expansion: Expansion) -> "Draft":
        sheets = {name: [dict(row.cells) for row in it] for name, it in expansion.sheets.items()}
        return Draft(expansion.name, sheets)


def read_drafts(
    packs: PackFormat, drafts: Sequence[Draft], problems: list[Remark]
) -> list[Expansion]:
    """Tidies each cell as a file's would be. One that no file could hold is added to `problems`."""
    if len(drafts) > MOST_EXPANSIONS:
        raise BadInput(f"A pack has at most {MOST_EXPANSIONS} expansions.")
    expansions = []
    for draft in drafts:
        name, sheets = tidy_name(draft.name), dict[str, list[Row]]()
        for sheet, rows in draft.sheets.items():
            if sheet not in packs.sheets:
                raise BadInput(unknown("sheet", sheet, packs.sheets))
            if len(rows) > MAX_ROWS:
                raise BadInput(f"A sheet has at most {MAX_ROWS} rows.")
            given = [Row(line, cells, name) for line, cells in enumerate(rows, FIRST_LINE)]
            sheets[sheet] = [_tidied(packs, sheet, row, problems) for row in given]
        expansions.append(Expansion(name, sheets))
    return expansions


def check_drafts(packs: PackFormat, base: Pack, drafts: Sequence[Draft]) -> tuple[Report, Pack]:
    """Returns the report, and the nearest pack that has no problems, to draw the cards from."""
    faults = list[Remark]()
    expansions = read_drafts(packs, drafts, faults)
    report = tried = packs.expand(base, expansions)
    for retry in range(_MOST_RETRIES):
        if tried.pack:
            break
        expansions = [_without(it, tried.problems, is_by_cell=retry == 0) for it in expansions]
        tried = packs.expand(base, expansions)
    nearest = tried.pack or base
    if faults:
        places = {replace(fault, message="") for fault in faults}
        others = [it for it in report.problems if replace(it, message="") not in places]
        report = replace(report, pack=None, problems=faults + others)
    return report, nearest


def _tidied(packs: PackFormat, name: str, row: Row, problems: list[Remark]) -> Row:
    sheet, cells = packs.sheets[name].for_expansions(), {}
    for column, text in row.cells.items():
        if column not in sheet.all_columns:
            raise BadInput(unknown("column", column, sheet.all_columns))
        cells[column] = sheet.cell(column, tidy_cell(text))
        if fault := cell_fault(cells[column]):
            problems.append(Remark(fault, name, row.line, column, row.file))
            cells[column] = ""
    return replace(row, cells=cells)


def _without(expansion: Expansion, problems: Sequence[Remark], is_by_cell: bool) -> Expansion:
    """Leaves out each cell that has a problem, or else its whole row."""

    def kept(sheet: str, row: Row) -> Mapping[str, str]:
        place = (row.file, sheet, row.line)
        faulty = {it.column for it in problems if (it.file, it.sheet, it.row) == place}
        cells = {column: text for column, text in row.cells.items() if column not in faulty}
        return cells if is_by_cell or not faulty else {}

    sheets = {
        sheet: [replace(row, cells=cells) for row in rows if (cells := kept(sheet, row))]
        for sheet, rows in expansion.sheets.items()
    }
    return replace(expansion, sheets=sheets)
