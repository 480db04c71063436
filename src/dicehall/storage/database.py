"""Opens a database of either kind, and brings it up to date."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from dicehall.core.errors import BadInput
from dicehall.storage import postgres, sqlite
from dicehall.storage.errors import cause_of
from dicehall.storage.versions import upgrade, version_of


def default_database() -> Path:
    return user_data_path("dicehall", appauthor=False) / "hall.db"


def is_postgres(where: str) -> bool:
    return where.startswith(tuple(f"{scheme}://" for scheme in postgres.SCHEMES))


def name_of(where: str) -> str:
    """Fit to show: a URL loses the parts that may hold a password.

    >>> name_of("postgresql://ada:s3cr@t@db.example/hall?password=again")
    'postgresql://db.example/hall'
    """
    return re.sub(r"(?s)(?<=://).*@", "", where).partition("?")[0] if "://" in where else where


def open_database(where: str, create: bool = True) -> Engine:
    """`where` is a path or a URL. A database that this dicehall cannot use is left untouched."""
    with explaining(f"Cannot open the database {name_of(where)}"):
        engine = connect(where, create)
        try:
            with changing_schema(engine) as connection:
                version_of(connection, name_of(where))
                upgrade(connection)
            if not is_postgres(where):
                sqlite.let_readers_in(engine)
        finally:
            engine.dispose()
    return engine


def connect(where: str, create: bool) -> Engine:
    if is_postgres(where):
        return postgres.connect(where)
    scheme, is_url, _ = where.partition("://")
    if is_url and scheme != "sqlite":
        raise BadInput(
            f"The hall is stored in SQLite or PostgreSQL, not {scheme}. "
            "Give the path of a file, or a postgresql:// URL."
        )
    return sqlite.connect(sqlite.path_of(where), create)


@contextmanager
def changing_schema(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        if engine.name == "postgresql":
            postgres.prepare(connection)
        yield connection


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    """Turns a failure of the disk or the database into a message for whoever gave the command."""
    try:
        yield
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        raise BadInput(f"{failure}: {cause_of(error)}.") from None
