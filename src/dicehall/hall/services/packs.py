"""The packs that people upload. Each is kept once, and known by its fingerprint."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from dicehall.core.errors import BadInput, quote
from dicehall.core.packs import Pack, Remark
from dicehall.core.paper import Kit
from dicehall.core.registry import find_rules
from dicehall.core.rules import Rules
from dicehall.hall.runtime.failures import stored
from dicehall.hall.runtime.runtime import Runtime
from dicehall.hall.table.errors import Unavailable
from dicehall.printing.allowances import Allowances
from dicehall.printing.kits import kit_of
from dicehall.printing.pages import PAPERS, Paper, offset_test, paginate
from dicehall.printing.typesetter import Typesetter
from dicehall.sheets.grids import grids_in
from dicehall.sheets.packs import Report, likeliest_games, pack_format

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PackReport:
    fingerprint: str | None
    """None if there are problems."""
    problems: list[Remark]
    notes: list[Remark]


class PrintOrder(NamedTuple):
    paper: Paper
    save_ink: bool
    changed: bool
    allowances: Allowances
    test_page: bool


class Printed(NamedTuple):
    pdf: bytes
    missing_letters: list[str]


@dataclass(frozen=True)
class Packs:
    _runtime: Runtime

    async def find(self, rules: Rules, fingerprint: object) -> Pack:
        """The pack with this fingerprint, or the game's own for None or `built-in`."""
        built_in = rules.packs.built_in()
        if fingerprint in (None, "built-in", built_in.fingerprint):
            return built_in
        if not isinstance(fingerprint, str) or not re.fullmatch("[0-9a-f]{1,64}", fingerprint):
            raise BadInput(f"A pack is the fingerprint of an upload, not {quote(fingerprint)}.")
        body = await stored(self._runtime.storage.pack(fingerprint))
        if body is None:
            raise BadInput("The hall does not have that pack. Upload it again.")
        pack = _parsed(body)
        if pack.sheets != built_in.sheets:
            raise BadInput(f"That pack is not for {rules.title}.")
        return pack

    async def reference(self, rules: Rules, fingerprint: str | None) -> Mapping[str, Any]:
        """What a client draws the game's cards from."""
        pack = await self.find(rules, fingerprint)
        return rules.table.reference(pack) if rules.table.reference else {}

    async def upload(
        self, rules: Rules, data: bytes, name: str, onto: str | None, address: str
    ) -> PackReport:
        """Checks a file, and stores it if it is good. `onto` gives the sheets that it lacks."""
        self._runtime.rates.packs.spend(address)
        base = await self.find(rules, onto)
        report = await self._in_worker(partial(_examine, rules.name, data, name, base))
        if report.pack is None:
            return PackReport(None, report.problems, report.notes)
        await stored(self._runtime.storage.save_pack(report.pack))
        return PackReport(report.pack.fingerprint, [], report.notes)

    async def workbook(self, rules: Rules, fingerprint: str | None, address: str) -> bytes:
        self._runtime.rates.packs.spend(address)
        pack = await self.find(rules, fingerprint)
        return await self._in_worker(partial(_export, rules.name, pack))

    async def pdf(
        self, rules: Rules, fingerprint: str | None, address: str, order: PrintOrder
    ) -> Printed:
        self._runtime.rates.packs.spend(address)
        pack = await self.find(rules, fingerprint)
        return await self._in_worker(partial(_print, rules.name, pack, order))

    async def _in_worker(self, work: Callable[[], T]) -> T:
        try:
            return await self._runtime.workers.files.run(work)
        except TimeoutError as error:
            raise Unavailable("The hall could not get through that pack in time.") from error


@lru_cache(maxsize=16)
def _parsed(body: str) -> Pack:
    return Pack.from_json(json.loads(body))


def _examine(game: str, data: bytes, name: str, onto: Pack) -> Report:
    packs = pack_format(game)
    try:
        grids = grids_in(data, name)
    except BadInput as error:
        return Report(problems=[Remark(str(error))])
    report = packs.examine(grids, onto)
    if report.problems and game not in (likely := likeliest_games(grids)) and not likely[1:]:
        return Report(problems=[Remark(f"{name} seems to be for {find_rules(likely[0]).title}.")])
    return report


def _export(game: str, pack: Pack) -> bytes:
    from dicehall.sheets.export import workbook_of

    return workbook_of(pack_format(game), pack)


def _print(game: str, pack: Pack, order: PrintOrder) -> Printed:
    rules, paper = find_rules(game), PAPERS[order.paper]
    kit = kit_of(rules, pack, changed=order.changed)
    if order.test_page:
        kit, pages = Kit(kit.folder, ()), offset_test(paper, order.allowances)
    else:
        pages = paginate(kit, paper, backs=True, allowances=order.allowances)
    typesetter = Typesetter(rules.title, kit, save_ink=order.save_ink)
    return Printed(typesetter.pdf(pages), typesetter.missing_letters())
