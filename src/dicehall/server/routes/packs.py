"""A game's cards: drawing them, downloading or printing them, uploading others and trying one."""

from typing import Annotated, Any, Final
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from dicehall.core.errors import BadInput
from dicehall.core.registry import find_rules
from dicehall.hall.hall import Hall
from dicehall.hall.services.packs import PackReport, PrintOrder
from dicehall.printing.allowances import Allowances, read_offset
from dicehall.printing.pages import Paper
from dicehall.server.answers import Answer
from dicehall.server.callers import Address
from dicehall.sheets.changes import changes
from dicehall.sheets.packs import pack_format

PACKS: Final = "/api/packs"
ZIPPED_PACKS: Final = "/api/packs/zip"
"""The same route, with room for pictures."""
_TYPES: Final = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
FILE_BODY: Final[dict[str, Any]] = {"requestBody": {"content": {"application/octet-stream": {}}}}


class Trial(BaseModel):
    position: str


def add_routes(router: APIRouter, hall: Hall) -> None:
    @router.post(PACKS, openapi_extra=FILE_BODY)
    @router.post(ZIPPED_PACKS, openapi_extra=FILE_BODY)
    async def upload(
        request: Request,
        address: Address,
        game: str,
        name: Annotated[str, Query(max_length=255)] = "the file",
        onto: str | None = None,
        add: bool = False,
    ) -> PackReport:
        data = await request.body()
        return await hall.packs.upload(find_rules(game), data, name, onto, add, address)

    @router.get("/api/games/{game}/reference", response_model=dict[str, Any])
    async def reference(game: str, pack: str | None = None) -> Answer:
        return Answer(await hall.packs.reference(find_rules(game), pack))

    @router.get("/api/games/{game}/changes")
    async def changed(game: str, pack: str) -> list[str]:
        return changes(pack_format(game), await hall.packs.find(find_rules(game), pack))

    @router.get("/api/games/{game}/workbook", response_class=Response)
    async def workbook(game: str, address: Address, pack: str | None = None) -> Response:
        rules = find_rules(game)
        content, suffix = await hall.packs.workbook(rules, pack, address)
        return download(content, f"{rules.name}{suffix}")

    @router.get("/api/games/{game}/pdf", response_class=Response)
    async def pdf(
        game: str,
        address: Address,
        pack: str | None = None,
        paper: Paper = "a4",
        save_ink: bool = False,
        changed: bool = False,
        bleed: float = 0,
        back_offset: str = "0,0",
        test_page: bool = False,
    ) -> Response:
        rules = find_rules(game)
        allowances = Allowances(bleed, read_offset(back_offset))
        order = PrintOrder(paper, save_ink, changed, allowances, test_page)
        made, missing = await hall.packs.pdf(rules, pack, address, order)
        file = download(made, f"{rules.name}.pdf")
        if missing:
            file.headers["Dicehall-Missing-Letters"] = quote("".join(missing))
        return file

    @router.get("/api/games/{game}/trial")
    async def trial(game: str, card: str, pack: str | None = None) -> Trial:
        rules = find_rules(game)
        if rules.tools.trial is None:
            raise BadInput(f"{rules.title} has no cards to try one by one.")
        return Trial(position=rules.tools.trial(await hall.packs.find(rules, pack), card))


def download(content: bytes, name: str) -> Response:
    kind = _TYPES[name.rpartition(".")[2]]
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)
