"""The WebSocket: a hello, then snapshots one way and moves the other."""

import asyncio
import json
from contextlib import aclosing, suppress
from typing import Any, Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from dicehall.core.errors import BadInput
from dicehall.hall.errors import Refusal
from dicehall.hall.feeds import Watcher
from dicehall.hall.hall import Hall
from dicehall.server import schemas
from dicehall.server.problems import describe_invalid, status_of, to_json

_CLOSE_CODES: Final = 4000
"""A socket that is refused closes with this plus the HTTP status."""


def socket_routes(hall: Hall) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/tables/{id}/ws")
    async def table_socket(socket: WebSocket, id: str) -> None:
        await socket.accept()
        await _Connection(hall, socket, id).run()

    return router


class _Connection:
    def __init__(self, hall: Hall, socket: WebSocket, table_id: str) -> None:
        self._hall = hall
        self._socket = socket
        self._table_id = table_id
        self._hello: schemas.Hello | None = None
        self._feed: asyncio.Task[None] | None = None

    async def run(self) -> None:
        try:
            while (received := await self._socket.receive())["type"] != "websocket.disconnect":
                await self._handle(received.get("text") or received.get("bytes") or "")
        finally:
            if self._feed:
                self._feed.cancel()

    async def _handle(self, text: str | bytes) -> None:
        try:
            message = schemas.MESSAGE.validate_json(text)
        except ValidationError as error:
            return await self._refuse(_id_in(text), BadInput(describe_invalid(error.errors())))
        if isinstance(message, schemas.Ping):
            return await self._send({"type": "pong"})
        if isinstance(message, schemas.SocketMove):
            return await self._move(message)
        if isinstance(message, schemas.SocketSignal):
            return await self._signal(message)
        if self._feed:
            self._feed.cancel()
        self._hello = message
        self._feed = asyncio.create_task(self._send_snapshots(message))
        return None

    async def _send_snapshots(self, hello: schemas.Hello) -> None:
        watcher = Watcher(hello.token, hello.since or 0, hello.board, hello.company, hello.beside)
        try:
            async with aclosing(self._hall.watch(self._table_id, watcher)) as feed:
                async for message in feed:
                    await self._send(message)
        except Refusal as error:
            await self._refuse(None, error)
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(_CLOSE_CODES + status_of(error))

    async def _move(self, sent: schemas.SocketMove) -> None:
        hall, hello, table = self._hall, self._hello, self._table_id
        if hello is None:
            return await self._refuse(sent.id, BadInput("Send a hello before any move."))
        try:
            after = await hall.move(
                table, hello.token, sent.id, sent.decision, sent.batch, sent.preview, hello.board
            )
        except (Refusal, BadInput) as error:
            return await self._refuse(sent.id, error)
        # A preview goes with its ack, so that no client takes it for the table's true state.
        extra = {"preview": after} if sent.preview else {}
        return await self._send({"type": "ack", "id": sent.id, "seq": after["seq"], **extra})

    async def _signal(self, sent: schemas.SocketSignal) -> None:
        token = self._hello.token if self._hello else None
        try:
            await self._hall.signal(self._table_id, token, sent.numbers)
        except (Refusal, BadInput) as error:
            await self._refuse(None, error)

    async def _refuse(self, move_id: str | None, error: Exception) -> None:
        status = status_of(error)
        await self._send({"type": "refused", "id": move_id, "detail": str(error), "status": status})

    async def _send(self, message: dict[str, Any]) -> None:
        # The reading side notices a closed socket, and ends the connection.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(to_json(message))


def _id_in(text: str | bytes) -> str | None:
    """A malformed move's id, if it has one, so that the client knows which was refused."""
    try:
        found = json.loads(text)["id"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return found if isinstance(found, str) else None
