"""`dicehall prune`: deletes old tables."""

import time
from typing import Annotated

import typer

from dicehall.cli.arguments import Database
from dicehall.core.words import counted


def prune(
    days: Annotated[int, typer.Option(min=1, max=36_500, help="Since a table last changed.")],
    db: Database = None,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also lobbies and abandoned games.")
    ] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Without it, only count them.")] = False,
) -> None:
    """Delete finished tables that are older than so many days. Games may go on meanwhile."""
    from dicehall.storage import pruning
    from dicehall.storage.database import default_database, explaining, name_of, open_database

    where, before = db or str(default_database()), time.time() - days * 86_400
    engine = open_database(where, create=False)
    try:
        with explaining(f"Cannot prune {name_of(where)}"):
            if delete:
                print(f"Deleted {counted(pruning.prune(engine, before, unfinished), 'table')}.")
            else:
                count = len(pruning.old_tables(engine, before, unfinished))
                print(f"This would delete {counted(count, 'table')}. Add --delete to do it.")
    finally:
        engine.dispose()
