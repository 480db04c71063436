"""What the Workshop's editor calls: pictures, and expansions that are still being written."""

from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from dicehall.core.registry import find_rules
from dicehall.hall.hall import Hall
from dicehall.hall.services.drafts import DraftReport
from dicehall.server.callers import Address
from dicehall.server.routes.packs import FILE_BODY, download
from dicehall.sheets.drafts import Draft

PICTURES: Final = "/api/pictures"
DRAFTS: Final = "/api/drafts"
DRAFT_FILE: Final = "/api/drafts/file"
_PICTURE_HEADERS: Final = {
    # A name is a hash, so its picture never changes.
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


class StoredPicture(BaseModel):
    name: str


class Drafts(BaseModel):
    game: str
    onto: str | None = None
    expansions: list[Draft] = []


def add_routes(router: APIRouter, hall: Hall) -> None:
    @router.post(PICTURES, openapi_extra=FILE_BODY)
    async def upload_picture(
        request: Request, address: Address, name: Annotated[str, Query(max_length=255)] = "The file"
    ) -> StoredPicture:
        return StoredPicture(name=await hall.pictures.upload(await request.body(), name, address))

    @router.get(PICTURES + "/{name}", response_class=Response)
    async def picture(name: str) -> Response:
        kind = "image/webp" if name.endswith(".webp") else "image/jpeg"
        return Response(await hall.pictures.get(name), 200, _PICTURE_HEADERS, kind)

    @router.post(DRAFTS)
    async def check_drafts(body: Drafts, address: Address, keep: bool = False) -> DraftReport:
        rules = find_rules(body.game)
        return await hall.drafts.check(rules, body.onto, body.expansions, keep, address)

    @router.post(DRAFT_FILE, response_class=Response)
    async def draft_file(body: Drafts, address: Address) -> Response:
        rules = find_rules(body.game)
        content, suffix = await hall.drafts.file(rules, body.onto, body.expansions, address)
        return download(content, f"expansion{suffix}")
