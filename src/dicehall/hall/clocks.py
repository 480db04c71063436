"""Turn clocks. They run on the hall's own time, which stands still while the hall is down."""

import time
from typing import Final

from dicehall.hall.table import Table
from dicehall.storage.store import Store

_BEAT_SECONDS: Final = 5
_OUTAGE_SECONDS: Final = 15


class HallTime:
    """The time of day, less every outage. The database keeps it, so all processes agree."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat = 0.0
        self._lost = 0.0

    def now(self) -> float:
        # Just after a laptop wakes, the outage is not yet on the books.
        return min(time.time(), self._beat + _OUTAGE_SECONDS) - self._lost

    async def keep(self) -> None:
        """Says that the hall is up. At the start, any gap at all counts as an outage."""
        now = time.time()
        if abs(now - self._beat) >= _BEAT_SECONDS:
            self._lost = await self._store.beat(now, _OUTAGE_SECONDS if self._beat else 0)
            self._beat = now


def wound(before: Table | None, after: Table, now: float | None) -> Table:
    """Starts the clock of each person who has a new decision to make."""
    if now is None or after.clock is None:
        return after
    running = {
        seat: deadline
        for seat, deadline in (before.deadlines if before else ())
        if before and before.decided_at[seat] == after.decided_at[seat]
    }
    waited_for = [seat for seat in after.to_move if after.seats[seat].bot is None]
    return after.but(deadlines=tuple((n, running.get(n, now + after.clock)) for n in waited_for))


def due(table: Table) -> float | None:
    """When the hall must next act at this table unasked."""
    if table.bot_to_move is not None:
        return 0.0
    return min((deadline for _, deadline in table.deadlines), default=None)
