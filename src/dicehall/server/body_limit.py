"""Refuses a request whose body is too large, before it is all read."""

from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class BodyLimit:
    def __init__(self, app: ASGIApp, most_bytes: int, larger: Mapping[str, int]) -> None:
        """`larger` gives the paths that have a limit of their own."""
        self._app = app
        self._most_bytes = most_bytes
        self._larger = larger

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received, most = 0, self._larger.get(scope.get("path", ""), self._most_bytes)

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, f"A request has at most {most:,} bytes.")
            return message

        await self._app(scope, counting, send)
