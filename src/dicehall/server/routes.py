"""The HTTP routes. Snapshots are already plain data, so they go out without a second check."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from dicehall.core.advice import Advice, Mark
from dicehall.hall.catalogue import GameInfo
from dicehall.hall.errors import Outdated, WrongToken
from dicehall.hall.hall import Hall
from dicehall.hall.snapshots import Snapshot
from dicehall.server import schemas
from dicehall.server.problems import Answer

_bearer = HTTPBearer(auto_error=False)


async def _token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    scheme = request.headers.get("authorization", "").partition(" ")[0].lower()
    # Basic is let through, since a proxy with a password of its own passes that on.
    if given is None and scheme not in ("", "basic"):
        raise WrongToken("Send a token as Authorization: Bearer TOKEN.")
    return given.credentials if given else None


Token = Annotated[str | None, Depends(_token)]


def http_routes(hall: Hall, hall_url: Callable[[Request], str]) -> APIRouter:
    problem: dict[str, Any] = {"model": schemas.Problem}
    router = APIRouter(responses={"4XX": problem, 422: problem, 503: problem})

    def invite_url(request: Request, table_id: str) -> str:
        return f"{hall_url(request)}/t/{table_id}"

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        await hall.check_health()
        return {"status": "ok"}

    @router.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        return Response(generate_latest(hall.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @router.get("/api/games")
    async def games() -> list[GameInfo]:
        return hall.catalogue.games()

    @router.get("/api/games/{game}/reference", response_model=dict[str, Any])
    async def reference(game: str) -> Answer:
        return Answer(hall.catalogue.reference(game))

    @router.post("/api/tables")
    async def open_table(request: Request, new: schemas.NewTable) -> schemas.TableOpened:
        address = request.client.host if request.client else ""
        table_id, token = await hall.open_table(
            new.game, new.seats, new.options or {}, new.seed, new.start or "full", address
        )
        url = invite_url(request, table_id)
        return schemas.TableOpened(id=table_id, invite_url=url, host_token=token)

    @router.get("/api/tables/{id}", response_model=Snapshot)
    async def snapshot(id: str, token: Token, since: int = 0, board: bool = False) -> Answer:
        return Answer(await hall.snapshot(id, token, since, board))

    @router.get("/api/tables/{id}/invite")
    async def invite(request: Request, id: str) -> schemas.Invite:
        await hall.snapshot(id, None)
        return schemas.Invite(invite_url=invite_url(request, id))

    @router.post("/api/tables/{id}/join")
    async def join(id: str, token: Token, guest: schemas.Join) -> schemas.Joined:
        seat, held = await hall.join(id, guest.name, guest.key, token)
        return schemas.Joined(seat=seat, token=held)

    @router.post("/api/tables/{id}/bots", response_model=Snapshot)
    async def seat_bot(id: str, token: Token, chosen: schemas.SeatBot) -> Answer:
        return Answer(await hall.seat_bot(id, token, chosen.seat, chosen.bot))

    @router.post("/api/tables/{id}/start", response_model=Snapshot)
    async def start(id: str, token: Token) -> Answer:
        return Answer(await hall.start(id, token))

    @router.post("/api/tables/{id}/moves", response_model=Snapshot)
    async def move(id: str, token: Token, sent: schemas.Move, board: bool = False) -> Answer:
        try:
            return Answer(
                await hall.move(id, token, sent.id, sent.decision, sent.batch, sent.preview, board)
            )
        except Outdated as error:
            now = await hall.snapshot(id, token, 0, board)
            return Answer({"detail": str(error), "snapshot": now}, 409)

    @router.get("/api/tables/{id}/hint")
    async def hint(id: str, token: Token) -> Advice:
        return await hall.hint(id, token)

    @router.get("/api/tables/{id}/review")
    async def review(id: str) -> list[Mark]:
        return await hall.review(id)

    @router.post("/api/tables/{id}/remark")
    async def remark(id: str, typed: schemas.Remark) -> schemas.Remark:
        return schemas.Remark(text=await hall.remark(id, typed.text))

    @router.get("/api/tables/{id}/record", response_model=dict[str, Any])
    async def record(id: str, token: Token) -> Answer:
        return Answer(await hall.record(id, token))

    return router
