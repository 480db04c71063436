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
from dicehall.hall.services.pictures import Pictures
from dicehall.hall.table.errors import Unavailable
from dicehall.printing.allowances import Allowances
from dicehall.printing.kits import kit_of
from dicehall.printing.pages import PAPERS, Paper, offset_test, paginate
from dicehall.printing.typesetter import Typesetter
from dicehall.sheets.drafts import Draft
from dicehall.sheets.packs import Report, likeliest_games, pack_format
from dicehall.sheets.sources import source_in

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PackReport:
    fingerprint: str | None
    """None if there are problems."""
    problems: list[Remark]
    notes: list[Remark]
    expansion: Draft | None = None
    """The rows of a file that was added, for an editor."""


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
    _pictures: Pictures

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
        self, rules: Rules, data: bytes, name: str, onto: str | None, add: bool, address: str
    ) -> PackReport:
        """Checks a file, and stores it if it is good. `onto` gives the sheets that it lacks.

        With `add` the file is an expansion, and is laid over `onto`.
        """
        self._runtime.rates.packs.spend(address)
        base = await self.find(rules, onto)
        report = await self.in_worker(partial(_examine, rules.name, data, name, base, add))
        if report.pack is None:
            return PackReport(None, report.problems, report.notes)
        await self._pictures.save(report.pictures)
        await stored(self._runtime.storage.save_pack(report.pack))
        added = Draft.of(report.expansions[0]) if add else None
        return PackReport(report.pack.key, [], report.notes, added)

    async def workbook(
        self, rules: Rules, fingerprint: str | None, address: str
    ) -> tuple[bytes, str]:
        """Returns the file and its suffix. With pictures it is a zip."""
        self._runtime.rates.packs.spend(address)
        pack = await self.find(rules, fingerprint)
        pictures = await self._pictures.among(pack.pictures)
        return await self.in_worker(partial(_export, rules.name, pack, pictures))

    async def pdf(
        self, rules: Rules, fingerprint: str | None, address: str, order: PrintOrder
    ) -> Printed:
        self._runtime.rates.packs.spend(address)
        pack = await self.find(rules, fingerprint)
        pictures = await self._pictures.among(pack.pictures)
        return await self.in_worker(partial(_print, rules.name, pack, pictures, order))

    async def in_worker(self, work: Callable[[], T]) -> T:
        try:
            return await self._runtime.workers.files.run(work)
        except TimeoutError as error:
            raise Unavailable("The hall could not get through that pack in time.") from error


@lru_cache(maxsize=16)
def _parsed(body: str) -> Pack:
    return Pack.from_json(json.loads(body))


def _examine(game: str, data: bytes, name: str, onto: Pack, add: bool) -> Report:
    packs = pack_format(game)
    try:
        source = source_in(data, name)
    except BadInput as error:
        return Report(problems=[Remark(str(error))])
    report = packs.expand(onto, [source]) if add else packs.examine(source.grids, onto, source.art)
    likely = likeliest_games(source.grids, add) if report.problems else [game]
    if game not in likely and not likely[1:]:
        return Report(problems=[Remark(f"{name} seems to be for {find_rules(likely[0]).title}.")])
    return report


def _export(game: str, pack: Pack, pictures: Mapping[str, bytes]) -> tuple[bytes, str]:
    from dicehall.sheets.export import pack_file

    return pack_file(pack_format(game), pack, pictures)


def _print(game: str, pack: Pack, pictures: Mapping[str, bytes], order: PrintOrder) -> Printed:
    rules, paper = find_rules(game), PAPERS[order.paper]
    kit = kit_of(rules, pack, pictures, changed=order.changed)
    if order.test_page:
        kit, pages = Kit(kit.folder, ()), offset_test(paper, order.allowances)
    else:
        pages = paginate(kit, paper, backs=True, allowances=order.allowances)
    typesetter = Typesetter(rules.title, kit, save_ink=order.save_ink)
    return Printed(typesetter.pdf(pages), typesetter.missing_letters())
