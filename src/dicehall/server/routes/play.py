"""A game in play: seeing it, moving, undoing, resigning, talking and asking for help."""

from fastapi import APIRouter

from dicehall.core.advice import Advice
from dicehall.hall.chat import Line
from dicehall.hall.errors import Outdated
from dicehall.hall.hall import Hall
from dicehall.hall.snapshots import Snapshot, Summary
from dicehall.server import schemas
from dicehall.server.callers import Token
from dicehall.server.problems import Answer


def add_routes(router: APIRouter, hall: Hall) -> None:
    @router.post("/api/tables/{id}/moves", response_model=Snapshot)
    async def move(id: str, token: Token, sent: schemas.Move, board: bool = False) -> Answer:
        asked = (id, token, sent.id, sent.decision, sent.batch)
        try:
            if sent.preview:
                return Answer(await hall.play.preview(*asked, board))
            table, seq = await hall.play.move(*asked)
            return Answer(hall.floor.show(table, token, seq - 1, board))
        except Outdated as error:
            now = await hall.snapshot(id, token, 0, board)
            return Answer({"detail": str(error), "snapshot": now}, 409)

    @router.get("/api/tables/{id}", response_model=Snapshot)
    async def snapshot(id: str, token: Token, since: int = 0, board: bool = False) -> Answer:
        return Answer(await hall.snapshot(id, token, since, board))

    @router.get("/api/tables/{id}/summary", response_model=Summary)
    async def summary(id: str, token: Token) -> Answer:
        return Answer(await hall.summary(id, token))

    @router.post("/api/tables/{id}/undo", response_model=Snapshot)
    async def undo(id: str, token: Token, sent: schemas.Undo, board: bool = False) -> Answer:
        return Answer(await hall.play.undo(id, token, sent.id, sent.take_back, board))

    @router.post("/api/tables/{id}/resign", response_model=Snapshot)
    async def resign(id: str, token: Token) -> Answer:
        return Answer(await hall.play.resign(id, token))

    @router.get("/api/tables/{id}/chat")
    async def chat(id: str, after: int = 0) -> list[Line]:
        return await hall.play.chat(id, after)

    @router.post("/api/tables/{id}/chat")
    async def say(id: str, token: Token, said: schemas.Say) -> dict[str, str]:
        await hall.play.say(id, token, said.id, said.text)
        return {"id": said.id}

    @router.get("/api/tables/{id}/hint")
    async def hint(id: str, token: Token) -> Advice:
        return await hall.coach.hint(await hall.floor.table(id), token)

    @router.post("/api/tables/{id}/remark")
    async def remark(id: str, typed: schemas.Remark) -> schemas.Remark:
        return schemas.Remark(text=await hall.play.remark(id, typed.text))
