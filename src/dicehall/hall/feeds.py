"""What one watcher of a table is told, for as long as they watch."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, NoReturn

from dicehall.core.plain import Json
from dicehall.hall.clocks import HallTime
from dicehall.hall.live import LiveTable
from dicehall.hall.presence import Presence
from dicehall.hall.snapshots import take_snapshot
from dicehall.hall.table import Table


class Watcher(NamedTuple):
    tell: Callable[[Json], Awaitable[None]]
    token: str | None
    since: int = 0
    with_board: bool = False
    with_company: bool = False
    """Whether to tell of the chat, and of who is here."""
    beside: Sequence[str] = ()
    """The tokens of others at the same screen, who are therefore not away."""


async def feed(live: LiveTable, presence: Presence, time: HallTime, watcher: Watcher) -> NoReturn:
    """Only the latest of everything is sent, so a slow reader skips ahead and misses no event."""
    table = await live.current()
    at_screen = {table.person(watcher.token), *map(table.holder_of, watcher.beside)}
    people = [person for person in at_screen if person is not None]
    tell, seq, signal, here, said = watcher.tell, None, None, None, 0
    with presence.visit(live, people), live.watching() as changed:
        while True:
            changed.clear()
            table = await live.current()
            # Each time, since the token may have been replaced.
            seat = table.caller(watcher.token)
            if table.seq != seq:
                since, seq = watcher.since if seq is None else seq, table.seq
                await tell(_snapshot(table, watcher, time, since))
            if (
                live.signal not in (None, signal)
                and (signal := live.signal)
                and signal.seat != seat
            ):
                await tell({"type": "signal", **signal._asdict()})
            if watcher.with_company:
                if here != (here := sorted(presence.at(live.id))):
                    await tell({"type": "signal", "here": here})
                if lines := await live.chat.after(said):
                    said = lines[-1]["number"]
                    await tell({"type": "chat", "lines": lines})
            await changed.wait()


def _snapshot(table: Table, watcher: Watcher, time: HallTime, since: int) -> Json:
    seen = take_snapshot(table, watcher.token, time.now(), since, watcher.with_board)
    return {"type": "snapshot", **seen}
