"""Puts the web application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware

from dicehall.hall.hall import Hall
from dicehall.server.addresses import is_loopback
from dicehall.server.body_limit import BodyLimit
from dicehall.server.pages import serve_pages
from dicehall.server.problems import handle_problems
from dicehall.server.routes import http_routes
from dicehall.server.sockets import socket_routes


def create_app(hall: Hall, public_url: str | None = None, lan_url: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await hall.open()
        yield
        await hall.close()

    def hall_url(request: Request) -> str:
        """Where an invite leads. The host's own loopback address is no use to a friend."""
        if public_url:
            return public_url
        if lan_url and is_loopback(request.url.hostname or ""):
            return lan_url
        return str(request.base_url).rstrip("/")

    # The interactive docs are off, since they fetch their scripts from the internet.
    app = FastAPI(
        title="dicehall",
        version=version("dicehall"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(BodyLimit, most_bytes=hall.limits.body_bytes)
    handle_problems(app)
    app.include_router(http_routes(hall, hall_url))
    app.include_router(socket_routes(hall))
    serve_pages(app)
    return app
