"""Tables in memory. Memory is only a cache of the log: store, then tell."""

import asyncio
import json
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.hall.errors import Damaged, NoSuchTable, Unavailable
from dicehall.hall.table import Table
from dicehall.storage.store import Append, StorageError, Store

_log = logging.getLogger(__name__)


class Change(NamedTuple):
    kind: str
    body: Json
    after: Table


class Signal(NamedTuple):
    """Something that a seat shows the table in passing, and is never stored."""

    seat: int
    numbers: list[float]


class LiveTable:
    """The one way to read or change a table, one change at a time."""

    def __init__(self, table_id: str, store: Store) -> None:
        self.id = table_id
        self.watchers: set[asyncio.Event] = set()
        self.signal: Signal | None = None
        """The latest one. Only the latest matters, so a slow watcher is never sent a backlog."""
        self.users = 0
        self.move_ids: dict[tuple[int, str], int] = {}
        """The entry that each seat's move ids became."""
        self._store = store
        self._table: Table | None = None
        self._lock = asyncio.Lock()

    @property
    def is_loaded(self) -> bool:
        return self._table is not None

    async def current(self) -> Table:
        if self._table is not None:
            return self._table
        async with self._lock:
            return await self._load()

    async def create(self, table: Table, pack: Pack) -> None:
        await self._commit(Change("open", table.opening, table), pack)

    async def change(self, judge: Callable[[Table], Change | None]) -> Table:
        """Commits what `judge` makes of the table, asking again if another process was faster."""
        async with self._lock:
            while True:
                table = await self._load()
                change = judge(table)
                if change is None:
                    return table
                if await self._commit(change):
                    return change.after

    async def _commit(self, change: Change, pack: Pack | None = None) -> bool:
        kind, body, after = change
        due = after.bot_to_move is not None
        entry = Append(self.id, after.seq, kind, body, after.game.name, after.status, due, pack)
        written = False
        try:
            written = await self._store.append(entry)
        except StorageError as error:
            raise Unavailable(f"The hall could not store that: {error}. Try again.") from error
        finally:
            # After a failure or a lost race, only the log knows how the table stands.
            self._table = after if written else None
            self.signal = None
            self._wake_watchers()
        if written:
            self._note_move_id(after.seq, body)
        return written

    def send_signal(self, signal: Signal) -> None:
        self.signal = signal
        self._wake_watchers()

    def _wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def _note_move_id(self, seq: int, body: Json) -> None:
        if "id" in body:
            self.move_ids[body["moves"][0]["seat"], body["id"]] = seq

    async def _load(self) -> Table:
        if self._table is None:
            try:
                self._table = await self._replay(await self._store.log(self.id))
            except StorageError as error:
                raise Unavailable(f"The hall could not read the table: {error}.") from error
        return self._table

    async def _replay(self, log: list[tuple[int, str, str]]) -> Table:
        if not log:
            raise NoSuchTable("There is no such table in this hall.")
        seq = 1
        try:
            opening = json.loads(log[0][2])
            pack = await self._store.pack(opening["pack"])
            table = Table.opened(self.id, opening, json.loads(pack or ""))
            for seq, kind, text in log[1:]:
                body = json.loads(text)
                table = table.after(kind, body)
                if table.seq != seq:
                    raise LookupError(seq)
                self._note_move_id(seq, body)
        except (ValueError, LookupError, TypeError) as error:
            # The cause could quote a secret move, so it goes to the host's log, not the caller.
            _log.error("Table %s is damaged at entry %d: %r", self.id, seq, error)
            raise Damaged(f"This table's log is damaged at entry {seq}.") from error
        return table


class LiveTables:
    """Keeps the tables that are in use, and the most recently used of the rest."""

    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._tables: OrderedDict[str, LiveTable] = OrderedDict()

    def __len__(self) -> int:
        return len(self._tables)

    @asynccontextmanager
    async def use(self, table_id: str) -> AsyncIterator[LiveTable]:
        if table_id not in self._tables:
            self._tables[table_id] = LiveTable(table_id, self._store)
        self._tables.move_to_end(table_id)
        live = self._tables[table_id]
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            if not live.users and not live.is_loaded:
                del self._tables[table_id]
            self._evict()

    def _evict(self) -> None:
        if len(self._tables) > self._most:
            idle = next((live.id for live in self._tables.values() if not live.users), None)
            if idle is not None:
                del self._tables[idle]
