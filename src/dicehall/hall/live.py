"""Tables in memory. Memory is only a cache of the log: store, then tell."""

import asyncio
import json
import logging
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from dicehall.core.plain import Json
from dicehall.hall import clocks, deals, entries
from dicehall.hall.chat import Chat
from dicehall.hall.entries import Change
from dicehall.hall.errors import Damaged, NoSuchTable, Unavailable
from dicehall.hall.table import Table
from dicehall.storage.store import Append, StorageError, Store, TableRow

_log = logging.getLogger(__name__)


class Signal(NamedTuple):
    """Something that a seat shows the table in passing, and is never stored."""

    seat: int
    numbers: list[float]


class LiveTable:
    """The one way to read or change a table, one change at a time."""

    def __init__(self, table_id: str, store: Store, time: clocks.HallTime) -> None:
        self.id = table_id
        self.watchers: set[asyncio.Event] = set()
        self.signal: Signal | None = None
        """The latest one. Only the latest matters, so a slow watcher is never sent a backlog."""
        self.present: Counter[int] = Counter()
        """How many open sockets each person has here."""
        self.chat = Chat(table_id, store)
        self.users = 0
        self.move_ids: dict[tuple[int, str], int] = {}
        """The entry that each seat's move ids became."""
        self._store = store
        self._time = time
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

    async def until(self, condition: Callable[[Table], bool]) -> None:
        changed = asyncio.Event()
        self.watchers.add(changed)
        try:
            while not condition(await self.current()):
                await changed.wait()
                changed.clear()
        finally:
            self.watchers.remove(changed)

    async def create(self, table: Table) -> None:
        await self._commit(None, Change("open", table.opening, table))

    async def change(self, judge: Callable[[Table], Change | None]) -> Table:
        """Commits what `judge` makes of the table, asking again if another process was faster."""
        async with self._lock:
            while True:
                table = await self._load()
                change = judge(table)
                if change is None:
                    return table
                if after := await self._commit(table, change):
                    return after

    async def _commit(self, before: Table | None, change: Change) -> Table | None:
        entry, after = self._entry(before, change)
        if change.opens:
            opening = Change("open", change.opens.opening, change.opens)
            entry = entry._replace(follower=self._entry(None, opening)[0])
        written = False
        try:
            written = await self._store.append(entry)
        except StorageError as error:
            raise Unavailable(f"The hall could not store that: {error}. Try again.") from error
        finally:
            # After a failure or a lost race, only the log knows how the table stands.
            self._table = after if written else None
            self.signal = None
            self.wake_watchers()
        if written:
            self._note_move_id(after.seq, change.body)
        return self._table

    def _entry(self, before: Table | None, change: Change) -> tuple[Append, Table]:
        kind, body, after, _ = change
        if after.clock:
            body = {**body, "time": self._time.now()}
            after = clocks.wound(before, after, body["time"])
        row = TableRow(after.game.name, after.status, clocks.due(after))
        if result := deals.result(after):
            row = row._replace(deal=after.opening["deal"], result=dict(result))
        return Append(
            after.id, after.seq, kind, body, row, None if before else after.game.pack
        ), after

    def send_signal(self, signal: Signal) -> None:
        self.signal = signal
        self.wake_watchers()

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def _note_move_id(self, seq: int, body: Json) -> None:
        if "id" in body:
            seat = body["seat"] if "seat" in body else body["moves"][0]["seat"]
            self.move_ids[seat, body["id"]] = seq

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
            table = entries.opened(self.id, opening, json.loads(pack or ""))
            table = clocks.wound(None, table, opening.get("time"))
            for seq, kind, text in log[1:]:
                body = json.loads(text)
                table = clocks.wound(table, entries.after(table, kind, body), body.get("time"))
                if table.seq != seq:
                    raise LookupError(seq)
                self._note_move_id(seq, body)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # The cause could quote a secret move, so it goes to the host's log, not the caller.
            _log.error("Table %s is damaged at entry %d: %r", self.id, seq, error)
            raise Damaged(f"This table's log is damaged at entry {seq}.") from error
        return table


class LiveTables:
    """Keeps the tables that are in use, and the most recently used of the rest."""

    def __init__(self, store: Store, time: clocks.HallTime, most: int) -> None:
        self._store = store
        self._time = time
        self._most = most
        self._tables: OrderedDict[str, LiveTable] = OrderedDict()

    def __len__(self) -> int:
        return len(self._tables)

    @asynccontextmanager
    async def use(self, table_id: str) -> AsyncIterator[LiveTable]:
        if table_id not in self._tables:
            self._tables[table_id] = LiveTable(table_id, self._store, self._time)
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
