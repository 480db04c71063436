"""Expansions that are being edited. The editor holds their rows, and sends them whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from dicehall.core.errors import BadInput
from dicehall.core.packs import ART, Pack, Remark
from dicehall.core.rules import Rules
from dicehall.hall.runtime.failures import stored
from dicehall.hall.runtime.runtime import Runtime
from dicehall.hall.services.packs import Packs
from dicehall.hall.services.pictures import Pictures
from dicehall.sheets.drafts import Draft, check_drafts, read_drafts
from dicehall.sheets.packs import Report, pack_format


@dataclass(frozen=True, slots=True)
class SheetView:
    """What an editor needs to know of a sheet."""

    columns: list[str]
    multiline: list[str]
    choices: dict[str, list[str]]
    icons: list[str]
    guide: list[str]
    rows: list[dict[str, str]]
    """Those of the pack under the drafts."""


@dataclass(frozen=True, slots=True)
class DraftReport:
    fingerprint: str | None
    """Of the stored pack. None if there are problems, or it was not to be kept."""
    problems: list[Remark]
    notes: list[Remark]
    sheets: dict[str, SheetView]
    reference: dict[str, Any]
    """The cards with the drafts, leaving out whatever has a problem."""


@dataclass(frozen=True)
class Drafts:
    _runtime: Runtime
    _packs: Packs
    _pictures: Pictures

    async def check(
        self, rules: Rules, onto: str | None, drafts: Sequence[Draft], keep: bool, address: str
    ) -> DraftReport:
        """Lays the drafts over a pack. With `keep`, a good result is stored, to be played with."""
        self._runtime.rates.drafts.spend(address)
        base = await self._packs.find(rules, onto)
        report, nearest = await self._packs.in_worker(partial(_check, rules.name, base, drafts))
        if kept := report.pack if keep else None:
            await stored(self._runtime.storage.save_pack(kept))
        draw = rules.table.reference or (lambda pack: {})
        reference = await self._runtime.workers.threads.run(lambda: dict(draw(nearest)))
        fingerprint, sheets = kept.key if kept else None, _views(rules.name, base)
        return DraftReport(fingerprint, report.problems, report.notes, sheets, reference)

    async def file(
        self, rules: Rules, onto: str | None, drafts: Sequence[Draft], address: str
    ) -> tuple[bytes, str]:
        """Returns the last draft as a workbook, or with pictures a zip, and the file's suffix."""
        self._runtime.rates.packs.spend(address)
        if not drafts:
            raise BadInput("Send the expansion to write, after any that lie under it.")
        base = await self._packs.find(rules, onto)
        rows = [row for sheet in drafts[-1].sheets.values() for row in sheet]
        pictures = await self._pictures.among(row.get(ART, "") for row in rows)
        return await self._packs.in_worker(partial(_write, rules.name, base, drafts, pictures))


def _check(game: str, base: Pack, drafts: Sequence[Draft]) -> tuple[Report, Pack]:
    return check_drafts(pack_format(game), base, drafts)


def _views(game: str, base: Pack) -> dict[str, SheetView]:
    return {
        name: SheetView(
            list(sheet.all_columns),
            list(sheet.multiline),
            {column: list(choices) for column, choices in sheet.choices.items()},
            list(sheet.icons()),
            list(sheet.guide),
            [dict(row.cells) for row in base.rows(name)],
        )
        for name, sheet in pack_format(game).sheets.items()
    }


def _write(
    game: str, base: Pack, drafts: Sequence[Draft], pictures: Mapping[str, bytes]
) -> tuple[bytes, str]:
    from dicehall.sheets.export import expansion_file

    packs = pack_format(game)
    return expansion_file(packs, base, read_drafts(packs, drafts, []), pictures)
