"""The append-only log of every table. An append returns only once it is on the disk."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Row, Select, case, func, literal, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import SQLAlchemyError

from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.storage.schema import chat, deals, entries, packs, pulse, tables

T = TypeVar("T")


class StorageError(Exception):
    """The database failed. A write may or may not have been committed."""


class TableRow(NamedTuple):
    """What can be known of a table without reading its log."""

    game: str
    status: str
    due: float | None
    deal: str | None = None
    result: Json | None = None


class Append(NamedTuple):
    """An entry, and how its table stands once it is in."""

    table: str
    seq: int
    kind: str
    body: Json
    row: TableRow
    pack: Pack | None = None
    follower: "Append | None" = None
    """Written in the same commit, and only if this entry is."""


class Store:
    """One thread does all the database's work. Appends that wait for it share its next commit."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def append(self, entry: Append) -> bool:
        """False if another process wrote the entry with this number first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(done)

    async def log(self, table: str) -> list[tuple[int, str, str]]:
        """Each entry's number, kind and JSON text, in order."""
        columns = select(entries.c.seq, entries.c.kind, entries.c.body)
        rows = await self._read(columns.where(entries.c.table_id == table).order_by(entries.c.seq))
        return [(row.seq, row.kind, row.body) for row in rows]

    async def pack(self, fingerprint: str) -> str | None:
        rows = await self._read(select(packs.c.body).where(packs.c.fingerprint == fingerprint))
        return str(rows[0].body) if rows else None

    async def add_pack(self, pack: Pack) -> None:
        row = {"fingerprint": pack.fingerprint, "body": _text(pack.to_json())}
        await self._run(lambda connection: connection.execute(_ADD_PACKS, row))

    async def tables_due(self, now: float) -> list[str]:
        rows = await self._read(select(tables.c.id).where(tables.c.due <= now))
        return [row.id for row in rows]

    async def beat(self, now: float, longest_gap: float) -> float:
        """Notes that the hall is up, and returns the seconds for which it has ever been down."""
        gap = now - pulse.c.beat
        lost = pulse.c.lost + case((gap > longest_gap, gap), else_=0)
        query = update(pulse).values(beat=now, lost=lost).returning(pulse.c.lost)
        return float(await self._run(lambda connection: connection.execute(query).scalar_one()))

    async def say(self, table: str, person: int, line_id: str, text: str) -> None:
        """Adds a line unless it is there. Losing its number to another process only delays it."""
        here = chat.c.table_id == table
        given = [literal(value) for value in (table, person, line_id, text, time.time())]
        line = select(func.coalesce(func.max(chat.c.number), 0) + 1, *given).where(here)
        columns = ["number", "table_id", "person", "id", "text", "at"]
        add = insert(chat).from_select(columns, line).on_conflict_do_nothing()
        added = select(chat.c.number).where(here, chat.c.person == person, chat.c.id == line_id)
        while not await self._read(added):
            await self._run(lambda connection: connection.execute(add))

    async def chat(self, table: str, after: int, most: int) -> list[tuple[int, int, str]]:
        """The latest lines' numbers, people and texts, in order."""
        lines = select(chat.c.number, chat.c.person, chat.c.text)
        lines = lines.where(chat.c.table_id == table, chat.c.number > after)
        rows = await self._read(lines.order_by(chat.c.number.desc()).limit(most))
        return [(row.number, row.person, row.text) for row in reversed(rows)]

    async def share_deal(self, deal: str, table: str) -> None:
        add = insert(deals).values(id=deal, table_id=table).on_conflict_do_nothing()
        await self._run(lambda connection: connection.execute(add))

    async def deal_table(self, deal: str) -> str | None:
        rows = await self._read(select(deals.c.table_id).where(deals.c.id == deal))
        return str(rows[0].table_id) if rows else None

    async def deal_results(self, deal: str, most: int) -> list[str]:
        results = select(tables.c.result).where(tables.c.deal == deal)
        rows = await self._read(results.order_by(tables.c.changed.desc()).limit(most))
        return [row.result for row in rows]

    async def check_health(self) -> None:
        await self._read(select(tables.c.id).limit(1))

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._thread.shutdown()
        self._engine.dispose()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            appends = sorted((entry for entry, _ in batch), key=lambda entry: entry.table)
            try:
                written = await self._run(partial(_write, appends))
            except Exception as error:
                for _, done in batch:
                    done.set_exception(error)
            else:
                for entry, done in batch:
                    done.set_result((entry.table, entry.seq) in written)

    async def _read(self, query: Select[Any]) -> Sequence[Row[Any]]:
        return await self._run(lambda connection: connection.execute(query).all())

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                # The error's own text would quote the statement, and with it a game's secrets.
                raise StorageError(str(getattr(error, "orig", type(error).__name__))) from None

        return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)


_ADD_ENTRIES = insert(entries).on_conflict_do_nothing().returning(entries.c.table_id, entries.c.seq)
_ADD_PACKS = insert(packs).on_conflict_do_nothing()
_NEW_TABLES = insert(tables)
_SET_TABLES = _NEW_TABLES.on_conflict_do_update(
    index_elements=[tables.c.id],
    set_={name: _NEW_TABLES.excluded[name] for name in (*TableRow._fields, "changed")},
)


def _write(appends: list[Append], connection: Connection) -> set[tuple[str, int]]:
    now = time.time()
    rows = [
        {"table_id": a.table, "seq": a.seq, "kind": a.kind, "body": _text(a.body), "at": now}
        for a in appends
    ]
    written = {(row.table_id, row.seq) for row in connection.execute(_ADD_ENTRIES, rows)}
    if won := [a for a in appends if (a.table, a.seq) in written]:
        summaries = [
            {
                **a.row._asdict(),
                "id": a.table,
                "result": a.row.result and _text(a.row.result),
                "changed": now,
            }
            for a in won
        ]
        connection.execute(_SET_TABLES, summaries)
    if followers := [a.follower for a in won if a.follower]:
        _write(followers, connection)
    for pack in {a.pack for a in appends if a.pack}:
        connection.execute(
            _ADD_PACKS, {"fingerprint": pack.fingerprint, "body": _text(pack.to_json())}
        )
    return written


def _text(body: Json) -> str:
    return json.dumps(body, separators=(",", ":"))
