"""The hall: everything that a caller can ask of it."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence

from dicehall.core.advice import Advice, Mark
from dicehall.core.errors import BadInput, IllegalMove
from dicehall.core.plain import Json
from dicehall.core.registry import find_rules
from dicehall.hall import lobby, moves, tokens
from dicehall.hall.bot_turns import BotTurns
from dicehall.hall.catalogue import Catalogue
from dicehall.hall.coach import Coach
from dicehall.hall.errors import NotAllowed, Unavailable, WrongToken
from dicehall.hall.limits import Limits, Rate
from dicehall.hall.live import Change, LiveTables, Signal
from dicehall.hall.metrics import Metrics
from dicehall.hall.snapshots import Snapshot, take_snapshot
from dicehall.hall.table import Table
from dicehall.hall.workers import Lane
from dicehall.storage.store import StorageError, Store


class Hall:
    def __init__(
        self, store: Store, limits: Limits, own_bots: Sequence[str] = (), rate_limits: bool = True
    ) -> None:
        self.limits = limits
        self.catalogue = Catalogue(own_bots)
        self.metrics = Metrics()
        self._store = store
        self._tables = LiveTables(store, limits.tables_in_memory)
        self._referee = moves.Referee(limits.job_seconds, self.metrics)
        thinking = Lane(limits.bot_seconds)
        self._bots = BotTurns(
            self._tables, self._referee, thinking, limits, self.metrics, self.catalogue.bots
        )

        def rate(per_minute: int, what: str) -> Rate:
            return Rate(per_minute if rate_limits else None, what)

        self._coach = Coach(thinking, rate(limits.hints_per_minute, "hints"))
        self._signals = rate(limits.signals_per_minute, "signals")
        self._new_tables = rate(limits.tables_per_minute, "new tables")
        self._talk = rate(limits.talk_per_minute, "messages")
        self.metrics.in_memory.set_function(lambda: len(self._tables))

    async def open(self) -> None:
        """Picks up every game that was waiting for a bot when the hall last stopped."""
        for table_id in await self._store.tables_due():
            self._bots.wake(table_id)

    async def close(self) -> None:
        await self._bots.stop()
        await self._store.close()

    async def check_health(self) -> None:
        try:
            await self._store.check_health()
        except StorageError as error:
            raise Unavailable(f"The database cannot be read: {error}.") from error

    async def open_table(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, object],
        seed: int | str | None = None,
        start: str = "full",
        address: str = "",
    ) -> tuple[str, str]:
        """The new table's id, and its host's token."""
        self._new_tables.spend(address)
        token, rules = tokens.new_token(), find_rules(game)
        bots = self.catalogue.bots(game)
        table, pack = lobby.open_table(rules, seats, bots, options, seed, start, token)
        async with self._tables.use(table.id) as live:
            await live.create(table, pack)
        self.metrics.tables.inc()
        self._wake_bots(table)
        return table.id, token

    async def join(
        self, table_id: str, name: str, key: str | None = None, held: str | None = None
    ) -> tuple[int, str]:
        """A seat and its token. Whoever shows the token of a seat here just gets it back."""
        table = await self._table(table_id)
        if held is not None and table.caller(held) is not None:
            token = held
        else:
            token = tokens.token_from_key(key, table_id) if key else tokens.new_token()
        longest = self.limits.name_length
        table = await self._change(table_id, lambda t: lobby.join(t, name, token, longest))
        seat = table.seat_held_by(token)
        assert seat is not None
        return seat, token

    async def seat_bot(self, table_id: str, token: str | None, seat: int, name: str) -> Snapshot:
        def judge(table: Table) -> Change:
            return lobby.seat_bot(table, token, seat, name, self.catalogue.bots(table.game.name))

        return take_snapshot(await self._change(table_id, judge), None)

    async def start(self, table_id: str, token: str | None) -> Snapshot:
        return take_snapshot(await self._change(table_id, lambda t: lobby.start(t, token)), None)

    async def snapshot(
        self, table_id: str, token: str | None, since: int = 0, with_board: bool = False
    ) -> Snapshot:
        table = await self._table(table_id)
        return take_snapshot(table, table.caller(token), since, with_board)

    async def watch(
        self, table_id: str, token: str | None, since: int = 0, with_board: bool = False
    ) -> AsyncGenerator[Snapshot | Signal, None]:
        """A snapshot now and after each change, and other seats' signals in between.

        A slow reader skips ahead, and misses no event.
        """
        changed = asyncio.Event()
        async with self._tables.use(table_id) as live:
            live.watchers.add(changed)
            try:
                table = await self._table(table_id)
                seat = table.caller(token)
                while True:
                    yield take_snapshot(table, seat, since, with_board)
                    since = table.seq
                    while table.seq == since:
                        if live.signal and live.signal.seat != seat:
                            yield live.signal
                        await changed.wait()
                        changed.clear()
                        table = await self._table(table_id)
            finally:
                live.watchers.remove(changed)

    async def move(
        self,
        table_id: str,
        token: str | None,
        move_id: str,
        decision: str | None,
        batch: list[str],
        preview: bool = False,
        with_board: bool = False,
    ) -> Snapshot:
        async with self._tables.use(table_id) as live:
            table = await live.current()
            seat = table.caller(token)
            if seat is None:
                error = NotAllowed if token else WrongToken
                raise error("A move needs the token of a seat. Spectators only watch.")
            if len(batch) > self.limits.batch_moves:
                raise IllegalMove(f"A batch has at most {self.limits.batch_moves} moves.")
            sent = moves.Submission(seat, decision, batch, move_id)
            if (seat, move_id) not in live.move_ids:
                if preview:
                    game = moves.preview(table, sent)
                    return take_snapshot(table, seat, table.seq, with_board, game)
                self._talk.spend((table_id, seat), sum(map(table.game.is_talk, batch)))
            table, seq = await self._referee.submit(live, sent)
        self._wake_bots(table)
        return take_snapshot(table, seat, seq - 1, with_board)

    async def signal(self, table_id: str, token: str | None, numbers: list[float]) -> None:
        """Dropped unless the seat is to move, since it may have been sent just before a move."""
        async with self._tables.use(table_id) as live:
            table = await live.current()
            seat, rules = table.caller(token), table.game.rules
            if not 0 < len(numbers) == rules.signal_size:
                raise BadInput(f"A signal in {rules.title} has {rules.signal_size} numbers.")
            if seat is not None and seat in table.to_move:
                self._signals.spend((table_id, seat))
                live.send_signal(Signal(seat, numbers))

    async def hint(self, table_id: str, token: str | None) -> Advice:
        return await self._coach.hint(await self._table(table_id), token)

    async def review(self, table_id: str) -> list[Mark]:
        return await self._coach.review(await self._table(table_id))

    async def remark(self, table_id: str, text: str) -> str:
        game = (await self._table(table_id)).game
        if game.rules.remark is None:
            raise BadInput(f"{game.rules.title} has no free text to remark on.")
        return game.rules.remark(game.pack, text)

    async def record(self, table_id: str, token: str | None) -> Json:
        table = await self._table(table_id)
        table.caller(token)
        if table.status != "over":
            raise NotAllowed("The record holds every secret, so it is shut until the game is over.")
        return table.game.record()

    async def _table(self, table_id: str) -> Table:
        async with self._tables.use(table_id) as live:
            table = await live.current()
        # After an uncertain commit, this may be the first sight of a move that a bot must answer.
        self._wake_bots(table)
        return table

    async def _change(self, table_id: str, judge: Callable[[Table], Change | None]) -> Table:
        async with self._tables.use(table_id) as live:
            table = await live.change(judge)
        self._wake_bots(table)
        return table

    def _wake_bots(self, table: Table) -> None:
        if table.bot_to_move is not None:
            self._bots.wake(table.id)
