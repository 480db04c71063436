"""Who sits where: joining, the lobby, tokens, and bots that stand in."""

from fastapi import APIRouter

from dicehall.hall import guests, lobby
from dicehall.hall.entries import Change
from dicehall.hall.hall import Hall
from dicehall.hall.snapshots import Snapshot
from dicehall.hall.table import Table
from dicehall.server import schemas
from dicehall.server.callers import Token
from dicehall.server.problems import Answer


def add_routes(router: APIRouter, hall: Hall) -> None:
    @router.post("/api/tables/{id}/join")
    async def join(id: str, token: Token, guest: schemas.Join) -> schemas.Joined:
        seat, held = await hall.reception.join(id, guest.name, guest.key, token, guest.or_watch)
        return schemas.Joined(seat=seat, token=held)

    @router.post("/api/tables/{id}/token")
    async def renew_token(id: str, token: Token, asked: schemas.NewToken) -> schemas.Joined:
        seat, held = await hall.reception.renew_token(id, token, asked.person, asked.key)
        return schemas.Joined(seat=seat, token=held)

    @router.post("/api/tables/{id}/profile", response_model=Snapshot)
    async def restyle(id: str, token: Token, new: schemas.Profile) -> Answer:
        def judge(table: Table) -> Change:
            return guests.restyle(table, token, new.name, new.colour, hall.limits)

        return Answer(await hall.reception.act(id, token, judge))

    @router.post("/api/tables/{id}/remove", response_model=Snapshot)
    async def remove(id: str, token: Token, who: schemas.Remove) -> Answer:
        return Answer(
            await hall.reception.act(id, token, lambda it: guests.remove(it, token, who.person))
        )

    @router.post("/api/tables/{id}/seats", response_model=Snapshot)
    async def seat_person(id: str, token: Token, who: schemas.SeatPerson) -> Answer:
        def judge(table: Table) -> Change | None:
            return lobby.seat_person(table, token, who.person, who.seated)

        return Answer(await hall.reception.act(id, token, judge))

    @router.post("/api/tables/{id}/bots", response_model=Snapshot)
    async def seat_bot(id: str, token: Token, chosen: schemas.SeatBot) -> Answer:
        def judge(table: Table) -> Change:
            bots = hall.catalogue.bots(table.game.name)
            return lobby.seat_bot(table, token, chosen.seat, chosen.bot, bots)

        return Answer(await hall.reception.act(id, token, judge))

    @router.post("/api/tables/{id}/settings", response_model=Snapshot)
    async def arrange(id: str, token: Token, settings: schemas.Settings) -> Answer:
        wanted = settings.model_dump(exclude_unset=True)
        return Answer(
            await hall.reception.act(id, token, lambda it: lobby.arrange(it, token, wanted))
        )

    @router.post("/api/tables/{id}/start", response_model=Snapshot)
    async def start(id: str, token: Token) -> Answer:
        return Answer(await hall.reception.act(id, token, lambda it: lobby.start(it, token)))

    @router.post("/api/tables/{id}/handover", response_model=Snapshot)
    async def hand_over(id: str, token: Token, asked: schemas.Handover) -> Answer:
        return Answer(await hall.reception.hand_over(id, token, asked.seat, asked.to == "bot"))
