"""Refuses a request whose body is too large, before it is all read, or nested too deeply."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Final

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicehall.hall.table.limits import Limits

_STRINGS_AND_BRACKETS: Final = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)
_STEPS: Final = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def why_too_deep(data: bytes, most: int) -> str | None:
    """Returns the reason to refuse JSON nested more than `most` deep, without parsing it."""
    if data.count(b"[") + data.count(b"{") <= most:
        return None
    depths = accumulate(_STEPS.get(found, 0) for found in _STRINGS_AND_BRACKETS.findall(data))
    return f"JSON is nested at most {most} deep." if max(depths) > most else None


class BodyLimit:
    def __init__(
        self, app: ASGIApp, limits: Limits, files: Mapping[str, int], larger: Mapping[str, int]
    ) -> None:
        """`files` gives the paths that take a file, and `larger` those that take more JSON than
        usual, each with a size of its own.
        """
        self._app = app
        self._limits = limits
        self._files = files
        self._sizes = {**files, **larger}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        body, most = bytearray(), self._sizes.get(scope["path"], self._limits.body_bytes)

        async def checking() -> Message:
            message = await receive()
            body.extend(message.get("body", b""))
            if len(body) > most:
                raise HTTPException(413, f"A request has at most {most:,} bytes.")
            is_whole_json = scope["path"] not in self._files and not message.get("more_body")
            if is_whole_json and (reason := why_too_deep(bytes(body), self._limits.nesting)):
                raise HTTPException(422, reason)
            return message

        return await self._app(scope, checking, send)
