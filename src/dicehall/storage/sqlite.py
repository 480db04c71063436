"""A hall in one file."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event

from dicehall.core.errors import BadInput


def path_of(where: str) -> Path:
    path = Path(os.path.expanduser(where.removeprefix("sqlite:///")))  # noqa: PTH111 (it never raises)
    if path.name in ("", ":memory:", "sqlite:"):
        raise BadInput("The database must be a file, so that no move is lost.")
    return path


def connect(path: Path, create: bool) -> Engine:
    if not path.exists():
        if not create:
            raise BadInput(f"There is no file {path}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every game's secrets.
        path.touch(mode=0o600)
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def let_readers_in(engine: Engine) -> None:
    """In WAL mode nobody's reading holds up a commit. The mode is written into the file."""
    with engine.connect() as connection:
        connection.connection.cursor().execute("PRAGMA journal_mode = WAL")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Python's own BEGIN leaves out schema changes, so a migration would not be atomic.
    connection.isolation_level = None
    # FULL syncs the log at every commit. Only fullfsync reaches the disk on macOS.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
