"""`dicehall prune`: deletes old tables."""

import time
from typing import Annotated

import typer

from dicehall.cli.database import Database
from dicehall.core.words import counted


def prune(
    days: Annotated[int, typer.Option(min=1, max=36_500, help="Since a table last changed.")],
    db: Database = "",
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also lobbies and abandoned games.")
    ] = False,
    packs: Annotated[
        bool, typer.Option("--packs", help="Also old packs and pictures that no table uses.")
    ] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Without it, only count them.")] = False,
) -> None:
    """Delete finished tables that are older than so many days. Games may go on meanwhile."""
    from dicehall.storage import pruning
    from dicehall.storage.database import open_database
    from dicehall.storage.errors import reported_as
    from dicehall.storage.locations import name_of

    before = time.time() - days * 86_400
    engine = open_database(db, create=False)
    try:
        with reported_as(f"Cannot prune {name_of(db)}"):
            if delete:
                print(f"Deleted {counted(pruning.prune(engine, before, unfinished), 'table')}.")
                if packs:
                    print(f"Deleted {_uploads(pruning.prune_packs(engine, before))}.")
            else:
                count = len(pruning.old_tables(engine, before, unfinished))
                print(f"This would delete {counted(count, 'table')}. Add --delete to do it.")
                if packs:
                    unused = pruning.unused_packs(engine, before, unfinished)
                    print(f"It would also delete {_uploads(unused)}.")
    finally:
        engine.dispose()


def _uploads(found: tuple[set[str], set[str]]) -> str:
    return f"{counted(len(found[0]), 'pack')} and {counted(len(found[1]), 'picture')}"
