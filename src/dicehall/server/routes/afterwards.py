"""After a game: the next one, replays, records and shared deals."""

from typing import Any, Final

from fastapi import APIRouter, Request

from dicehall.core.advice import Mark
from dicehall.core.errors import BadInput
from dicehall.core.registry import find_rules
from dicehall.hall import evening
from dicehall.hall.deals import Deal
from dicehall.hall.entries import Change
from dicehall.hall.hall import Hall
from dicehall.hall.snapshots import Snapshot
from dicehall.hall.table import Table
from dicehall.server import schemas
from dicehall.server.callers import Address, Token
from dicehall.server.doors import Doors
from dicehall.server.problems import Answer

RECORDS: Final = "/api/records"
_FILE: Final = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


def add_routes(router: APIRouter, hall: Hall, doors: Doors) -> None:
    @router.post("/api/tables/{id}/next", response_model=Snapshot)
    async def next_table(id: str, token: Token, wanted: schemas.NextTable) -> Answer:
        if wanted.game and wanted.same_deal:
            raise BadInput("The same deal is a rematch, so name no game with it.")
        if wanted.pack and not wanted.game:
            raise BadInput("A rematch keeps its cards. To change them, name the game too.")
        rules = find_rules(wanted.game) if wanted.game else None
        pack = await hall.shelf.find(rules, wanted.pack) if rules else None

        def judge(table: Table) -> Change | None:
            bots = hall.catalogue.bots(wanted.game or table.game.name)
            if rules and pack:
                return evening.next_game(table, token, rules, bots, pack)
            return evening.rematch(table, token, bots, wanted.same_deal)

        return Answer(await hall.reception.act(id, token, judge))

    @router.get("/api/tables/{id}/moment", response_model=Snapshot)
    async def moment(
        id: str,
        token: Token,
        at: int | None = None,
        event: int | None = None,
        seat: int | None = None,
        events_from: int = 0,
        board: bool = False,
    ) -> Answer:
        return Answer(await hall.afterwards.moment(id, token, seat, at, event, events_from, board))

    @router.get("/api/tables/{id}/review")
    async def review(id: str) -> list[Mark]:
        return await hall.coach.review(await hall.floor.table(id))

    @router.get("/api/tables/{id}/record", response_model=dict[str, Any])
    async def record(id: str, token: Token) -> Answer:
        return Answer(await hall.afterwards.record(id, token))

    @router.post(RECORDS, openapi_extra=_FILE)
    async def open_record(request: Request, address: Address) -> schemas.Made:
        return schemas.Made(id=await hall.afterwards.open_record(await request.body(), address))

    @router.post("/api/tables/{id}/deal")
    async def share_deal(id: str) -> schemas.Made:
        return schemas.Made(id=await hall.afterwards.share_deal(id))

    @router.get("/api/deals/{id}")
    async def deal(id: str) -> Deal:
        return await hall.afterwards.deal(id)

    @router.post("/api/deals/{id}/tables")
    async def try_deal(
        request: Request, id: str, address: Address, wanted: schemas.TryDeal
    ) -> schemas.TableOpened:
        table_id, token = await hall.afterwards.try_deal(id, wanted.seat, address)
        url = doors.invite_url(request, table_id)
        return schemas.TableOpened(id=table_id, invite_url=url, host_token=token)
