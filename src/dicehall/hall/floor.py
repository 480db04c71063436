"""Reads, opens and changes any table, within the hall's limits, and wakes its bots afterwards."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from dicehall.hall import handovers
from dicehall.hall.bot_turns import BotTurns
from dicehall.hall.clocks import HallTime
from dicehall.hall.entries import Change
from dicehall.hall.errors import NotAllowed
from dicehall.hall.limits import Limits
from dicehall.hall.live import LiveTable
from dicehall.hall.memory import LiveTables
from dicehall.hall.metrics import Metrics
from dicehall.hall.rounds import Rounds
from dicehall.hall.snapshots import Snapshot, take_snapshot
from dicehall.hall.table import Table


@dataclass(frozen=True)
class Floor:
    _tables: LiveTables
    _bots: BotTurns
    _rounds: Rounds
    _time: HallTime
    _limits: Limits
    _metrics: Metrics

    def now(self) -> float:
        return self._time.now()

    def use(self, table_id: str) -> AbstractContextManager[LiveTable]:
        """Keeps the table in memory meanwhile."""
        return self._tables.use(table_id)

    async def table(self, table_id: str) -> Table:
        with self._tables.use(table_id) as live:
            return await live.current()

    async def create(self, table: Table) -> str:
        self._rounds.admit_table()
        with self._tables.use(table.id) as live:
            await live.create(table)
        self._metrics.tables.inc()
        self.wake_bots(table)
        return table.id

    async def change(self, table_id: str, judge: Callable[[Table], Change | None]) -> Table:
        def within_limits(table: Table) -> Change | None:
            change = judge(table)
            if change and change.opens:
                self._rounds.admit_table()
            # Whatever else is refused, a game can always be finished and left.
            elif (
                change and table.seq >= self._limits.log_entries and not handovers.is_final(change)
            ):
                raise NotAllowed(
                    f"This table's log has its {self._limits.log_entries:,} entries. "
                    "The game can be played out, but nothing else can be changed."
                )
            return change

        with self._tables.use(table_id) as live:
            table = await live.change(within_limits)
        self.wake_bots(table)
        return table

    def wake_bots(self, table: Table) -> None:
        if table.bot_to_move is not None:
            self._bots.wake(table.id)

    def show(
        self, table: Table, token: str | None, since: int, with_board: bool = False
    ) -> Snapshot:
        return take_snapshot(table, token, self._time.now(), since, with_board)
