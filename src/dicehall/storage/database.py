"""Opens the database, and brings it up to date."""

import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from dicehall.core.errors import BadInput


def default_database() -> Path:
    return user_data_path("dicehall", appauthor=False) / "hall.db"


def open_database(where: str) -> Engine:
    """`where` is a path, or a `sqlite:///` URL. A file that is not a hall's is left untouched."""
    scheme, is_url, _ = where.partition("://")
    if is_url and scheme != "sqlite":
        raise BadInput(f"The hall is stored in SQLite, not {scheme}. Give the path of a file.")
    path = Path(os.path.expanduser(where.removeprefix("sqlite:///")))  # noqa: PTH111 (it never raises)
    if path.name in ("", ":memory:", "sqlite:"):
        raise BadInput("The database must be a file, so that no move is lost.")
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds every game's secrets.
            path.touch(mode=0o600)
        with engine.begin() as connection:
            _migrate(connection, path)
        # Only now, since the journal mode is written into the file.
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except (OSError, DBAPIError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else getattr(error, "orig", error)
        raise BadInput(f"Cannot open the database {path}: {cause}.") from error
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Python's own BEGIN leaves out schema changes, so a migration would not be atomic.
    connection.isolation_level = None
    # FULL syncs the log at every commit. Only fullfsync reaches the disk on macOS.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")


def _migrate(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and inspect(connection).get_table_names():
        raise BadInput(f"{path} is another program's database.")
    if version is not None and version not in known:
        raise BadInput(f"{path} was written by a newer dicehall. Upgrade this one to open it.")
    command.upgrade(config, "head")
