"""Deletes old tables, packs and pictures, a few at a time, so as not to hold up a running hall."""

import json
import time
from typing import Final

from sqlalchemy import ColumnElement, Connection, Engine, and_, delete, select, true

from dicehall.core.packs import Pack
from dicehall.storage.database import writing
from dicehall.storage.schema import chat, deals, entries, packs, pictures, tables

_TABLES_AT_ONCE: Final = 50
_KEYS_AT_ONCE: Final = 200
_CLOCK_MARGIN: Final = 3600
"""Seconds by which a hall's time of day may be behind this machine's."""


def old_tables(engine: Engine, before: float, unfinished: bool) -> list[str]:
    """Returns the ids of the tables that `prune` would delete."""
    with engine.begin() as connection:
        return list(connection.scalars(select(tables.c.id).where(_is_old(before, unfinished))))


def prune(engine: Engine, before: float, unfinished: bool) -> int:
    """Deletes the tables with no entry since that time, with their chat and shared deals."""
    old, count = old_tables(engine, before, unfinished), 0
    for start in range(0, len(old), _TABLES_AT_ONCE):
        began = time.monotonic()
        # Asked again, since somebody may have come back to one.
        still = and_(tables.c.id.in_(old[start : start + _TABLES_AT_ONCE]), _is_old(before, True))
        # A table that the hall has locked is being played at.
        idle = select(tables.c.id).where(still).with_for_update(skip_locked=True)
        with writing(engine) as connection:
            gone = connection.scalars(idle).all()
            connection.execute(delete(tables).where(tables.c.id.in_(gone)))
            for kept in (entries, chat, deals):
                connection.execute(delete(kept).where(kept.c.table_id.in_(gone)))
        count += len(gone)
        # SQLite has one writer and no queue, so the hall needs gaps in which to commit.
        time.sleep(time.monotonic() - began)
    return count


def unused_packs(engine: Engine, before: float, unfinished: bool) -> tuple[set[str], set[str]]:
    """Returns the packs and the pictures that `prune_packs` would delete after `prune`."""
    with engine.begin() as connection:
        return _unused(connection, before, ~_is_old(before, unfinished))


def prune_packs(engine: Engine, before: float) -> tuple[set[str], set[str]]:
    """Deletes the packs saved before that time that no table uses, and the pictures as old that
    no pack has. Returns the keys of both.
    """
    since, gone = time.time() - _CLOCK_MARGIN, (set[str](), set[str]())
    with engine.begin() as connection:
        old_packs, old_pictures = map(sorted, _unused(connection, before, true()))
    for start in range(0, max(len(old_packs), len(old_pictures)), _KEYS_AT_ONCE):
        began, some = time.monotonic(), slice(start, start + _KEYS_AT_ONCE)
        with writing(engine) as connection:
            if engine.name == "postgresql":
                connection.exec_driver_sql("LOCK TABLE packs IN EXCLUSIVE MODE")
            # Asked again, since a table may have been opened with one, or a pack saved.
            played = _packs_played(connection, tables.c.changed >= since)
            wanted = packs.c.fingerprint.in_(played) | (packs.c.saved >= since)
            shown = _pictures_of(connection, wanted)
            for table, key, keys, found in (
                (packs, packs.c.fingerprint, set(old_packs[some]) - played, gone[0]),
                (pictures, pictures.c.name, set(old_pictures[some]) - shown, gone[1]),
            ):
                still = delete(table).where(key.in_(keys), table.c.saved < before)
                found.update(connection.scalars(still.returning(key)))
        time.sleep(time.monotonic() - began)
    return gone


def _unused(
    connection: Connection, before: float, is_staying: ColumnElement[bool]
) -> tuple[set[str], set[str]]:
    old = set(connection.scalars(select(packs.c.fingerprint).where(packs.c.saved < before)))
    old -= _packs_played(connection, is_staying)
    unshown = set(connection.scalars(select(pictures.c.name).where(pictures.c.saved < before)))
    for key, body in connection.execute(select(packs.c.fingerprint, packs.c.body)):
        if key not in old:
            unshown -= Pack.from_json(json.loads(body)).pictures
    return old, unshown


def _packs_played(connection: Connection, which: ColumnElement[bool]) -> set[str]:
    """The packs of these tables, and those that their groups keep for other games."""
    first = select(entries.c.body).join(tables, tables.c.id == entries.c.table_id)
    bodies = connection.scalars(first.where(entries.c.seq == 1, which))
    openings = map(json.loads, bodies)
    return {key for it in openings for key in (it["pack"], *it.get("packs", {}).values())}


def _pictures_of(connection: Connection, which: ColumnElement[bool]) -> set[str]:
    bodies = connection.scalars(select(packs.c.body).where(which))
    return {name for body in bodies for name in Pack.from_json(json.loads(body)).pictures}


def _is_old(before: float, unfinished: bool) -> ColumnElement[bool]:
    is_idle = tables.c.changed < before
    return is_idle if unfinished else and_(is_idle, tables.c.status == "over")
