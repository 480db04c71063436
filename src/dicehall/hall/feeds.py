"""What one watcher of a table is told, for as long as they watch."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from typing import NamedTuple

from dicehall.core.plain import Json
from dicehall.hall.clocks import HallTime
from dicehall.hall.live import LiveTable
from dicehall.hall.snapshots import take_snapshot
from dicehall.hall.table import Table


class Watcher(NamedTuple):
    token: str | None
    since: int = 0
    with_board: bool = False
    with_company: bool = False
    """Whether to tell of the chat, and of who is here."""
    beside: Sequence[str] = ()
    """The tokens of others at the same screen, who are therefore not away."""


async def feed(
    live: LiveTable, read: Callable[[], Awaitable[Table]], time: HallTime, watcher: Watcher
) -> AsyncGenerator[Json, None]:
    """Only the latest of everything is sent, so a slow reader skips ahead and misses no event."""
    table = await read()
    at_screen = [table.person(watcher.token), *map(table.holder_of, watcher.beside)]
    people = Counter({person for person in at_screen if person is not None})
    changed = asyncio.Event()
    live.watchers.add(changed)
    live.present += people
    live.wake_watchers()
    seq, signal, here, said = None, None, None, 0
    try:
        while True:
            changed.clear()
            table = await read()
            # Each time, since the token may have been replaced.
            seat = table.caller(watcher.token)
            if table.seq != seq:
                since, seq = watcher.since if seq is None else seq, table.seq
                seen = take_snapshot(table, watcher.token, time.now(), since, watcher.with_board)
                yield {"type": "snapshot", **seen}
            if (
                live.signal not in (None, signal)
                and (signal := live.signal)
                and signal.seat != seat
            ):
                yield {"type": "signal", **signal._asdict()}
            if watcher.with_company:
                if here != (here := sorted(live.present)):
                    yield {"type": "signal", "here": here}
                if lines := await live.chat.after(said):
                    said = lines[-1]["number"]
                    yield {"type": "chat", "lines": lines}
            await changed.wait()
    finally:
        live.watchers.remove(changed)
        live.present -= people
        live.wake_watchers()
