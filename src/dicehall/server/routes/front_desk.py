"""The hall itself: its health, its games, new tables and the ways in."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from dicehall.hall.catalogue import GameInfo
from dicehall.hall.hall import Hall
from dicehall.server import schemas
from dicehall.server.callers import Address
from dicehall.server.doors import Doors


def add_routes(router: APIRouter, hall: Hall, doors: Doors) -> None:
    @router.get("/healthz")
    async def health() -> dict[str, str]:
        await hall.check_health()
        return {"status": "ok"}

    @router.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        return Response(hall.metrics.report(), media_type=CONTENT_TYPE_LATEST)

    @router.get("/api/games")
    async def games() -> list[GameInfo]:
        return hall.catalogue.games()

    @router.post("/api/tables")
    async def open_table(
        request: Request, address: Address, new: schemas.NewTable
    ) -> schemas.TableOpened:
        terms = {"start": new.start or "full", "grow": new.grow, "clock": new.clock}
        table_id, token = await hall.reception.open_table(
            new.game, new.seats, new.options or {}, new.seed, terms, address
        )
        url = doors.invite_url(request, table_id)
        return schemas.TableOpened(id=table_id, invite_url=url, host_token=token)

    @router.get("/api/tables/{id}/invite")
    async def invite(request: Request, id: str) -> schemas.Invite:
        await hall.floor.table(id)
        return schemas.Invite(invite_url=doors.invite_url(request, id))

    @router.get("/api/doors")
    async def ways_in(request: Request) -> schemas.WaysIn:
        return doors.ways_in(request)

    @router.post("/api/doors")
    async def open_door(request: Request, door: schemas.OpenDoor) -> schemas.WaysIn:
        await doors.open_wifi(request)
        return doors.ways_in(request)
