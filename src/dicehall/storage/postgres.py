"""A hall that any number of processes share."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, Final

from sqlalchemy import Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from dicehall.core.errors import BadInput
from dicehall.core.extras import need_extra
from dicehall.storage.errors import cause_of

SCHEMES: Final = ("postgresql", "postgres", "postgresql+psycopg")
CHANNEL: Final = "dicehall"
_SCHEMA_LOCK: Final = int.from_bytes(b"dicehall")
_RECONNECT_SECONDS: Final = 0.5
# Without these, a server that vanishes is waited for for a quarter of an hour.
_DEFAULTS: Final = {
    "application_name": "dicehall",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_log = logging.getLogger(__name__)


def connect(where: str) -> Engine:
    need_extra("postgres", "A PostgreSQL database", "psycopg")
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        raise BadInput("A database URL looks like postgresql://USER@HOST:PORT/NAME.") from None
    engine = create_engine(url.set(drivername=SCHEMES[-1], query={**_DEFAULTS, **url.query}))
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: Any, _: object) -> None:
    # Any other level is at least as safe, and may be there to wait for a standby.
    if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
        connection.execute("SET synchronous_commit = on")
    # A frozen process must not keep its locks on the tables that others serve.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()


def prepare(connection: Connection) -> None:
    """Lets one process at a time create or change the schema, until its transaction ends."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise BadInput(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
    connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))


async def listen(engine: Engine, hear: Callable[[str], None], catch_up: Callable[[], None]) -> None:
    """Runs until cancelled. Anything sent between two connections is missed: hence `catch_up`."""
    import psycopg

    settings: dict[str, Any] = dict(engine.dialect.create_connect_args(engine.url)[1])
    settings.pop("context", None)
    was_up = True
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **settings) as link:
                await link.execute(f"LISTEN {CHANNEL}")
                was_up = True
                catch_up()
                async for notice in link.notifies():
                    hear(notice.payload)
        except psycopg.Error as error:
            if was_up:
                _log.warning("Other processes cannot be heard for now: %s", cause_of(error))
            was_up = False
        await asyncio.sleep(_RECONNECT_SECONDS)
