"""The hall: everything that a caller can ask of it."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from dicehall.core.advice import Advice, Mark
from dicehall.core.errors import BadInput, IllegalMove
from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.core.registry import find_rules
from dicehall.hall import deals, guests, handovers, lobby, moves, replays, slips, tokens
from dicehall.hall.alarms import Alarms
from dicehall.hall.bot_turns import BotTurns
from dicehall.hall.catalogue import Catalogue
from dicehall.hall.chat import Line
from dicehall.hall.clocks import HallTime
from dicehall.hall.coach import Coach
from dicehall.hall.entries import Change
from dicehall.hall.errors import NoSuchTable, NotAllowed, TooFast, Unavailable, stored
from dicehall.hall.feeds import Watcher, feed
from dicehall.hall.limits import Limits, Rate
from dicehall.hall.live import Signal
from dicehall.hall.memory import LiveTables
from dicehall.hall.metrics import Metrics
from dicehall.hall.presence import Presence
from dicehall.hall.rounds import Rounds
from dicehall.hall.shelf import Shelf
from dicehall.hall.snapshots import Snapshot, Summary, moment_snapshot, summarise, take_snapshot
from dicehall.hall.table import Table
from dicehall.hall.workers import Lane
from dicehall.storage.news import News
from dicehall.storage.store import StorageError, Store

_ATTEMPTS_SHOWN = 50


class Hall:
    def __init__(
        self, store: Store, limits: Limits, own_bots: Sequence[str] = (), rate_limits: bool = True
    ) -> None:
        self.limits = limits
        self.catalogue = Catalogue(own_bots)
        self.metrics = Metrics()
        self._store = store
        self._time = HallTime(store)
        self._tables = LiveTables(store, self._time, limits)
        self._presence = Presence(store, limits)
        self._rounds = Rounds(store, self._tables, self._presence, limits, self.metrics)
        self._referee = moves.Referee(Lane(limits.job_seconds, limits.queued_work), self.metrics)
        self._thinking = Lane(limits.bot_seconds, limits.queued_work)
        self._bots = BotTurns(
            self._tables, self._referee, self._thinking, limits, self.metrics, self.catalogue.bots
        )
        self._moments = replays.Moments()

        def rate(per_minute: int, what: str) -> Rate:
            return Rate(per_minute if rate_limits else None, what)

        self._coach = Coach(self._thinking, rate(limits.hints_per_minute, "hints"))
        self.shelf = Shelf(
            store,
            Lane(limits.pack_seconds, limits.queued_work),
            rate(limits.packs_per_minute, "packs"),
        )
        self.messages = rate(limits.messages_per_minute, "messages other than moves")
        self._signals = rate(limits.signals_per_minute, "signals")
        self._new_tables = rate(limits.tables_per_minute, "new tables")
        self._records = rate(limits.records_per_minute, "records")
        self._talk = rate(limits.talk_per_minute, "messages")
        self._changes = rate(limits.changes_per_minute, "changes")
        self._looks = rate(limits.moments_per_minute, "moments")

    async def open(self) -> None:
        """Picks up every game that was waiting for a bot or a clock when the hall last stopped."""
        with suppress(StorageError):
            await self._time.keep()
        alarms = Alarms(self._store, self._tables, self._time, self._wake_bots)
        ticking = alarms.run(self.limits.tick_milliseconds / 1000)
        chores = (ticking, self._rounds.listen(), self._rounds.poll())
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await self._bots.stop()
        await self._store.close()

    async def check_health(self) -> None:
        await stored(self._store.check_health())

    async def open_table(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, object],
        seed: int | str | None,
        terms: Json,
        address: str,
    ) -> tuple[str, str]:
        """The new table's id, and its host's token. `terms` are `start`, `grow` and `clock`."""
        self._new_tables.spend(address)
        token, rules, bots = tokens.new_token(), find_rules(game), self.catalogue.bots(game)
        host = tokens.hashed(token)
        chosen = dict(options)
        pack = await self.shelf.find(rules, chosen.pop("pack", None))
        table = lobby.open_table(rules, seats, bots, chosen, seed, pack, host=host, **terms)
        return await self._create(table), token

    async def open_record(self, data: bytes, address: str) -> str:
        self._records.spend(address)
        try:
            work = partial(replays.read_record, data, self.limits.record_moves)
            record = await self._thinking.run(work)
        except (BadInput, TooFast):
            raise
        except TimeoutError as error:
            raise Unavailable("The hall could not read that record in time.") from error
        except Exception as error:
            raise BadInput(f"That record cannot be played: {type(error).__name__}.") from error
        fingerprint = Pack.from_json(record["pack"]).fingerprint
        return await self._create(replays.open_record(record, fingerprint))

    async def join(
        self, table_id: str, name: str, key: str | None, held: str | None, may_watch: bool
    ) -> tuple[int | None, str]:
        """A seat and its token. Whoever shows a token of their own here just gets it back."""
        table = await self._table(table_id)
        is_back = held is not None and table.person(held) is not None
        token = held if held and is_back else tokens.token_for(key, table_id)
        is_host = table.is_host(held)
        self._changes.spend((table_id, None))
        table = await self._change(
            table_id, lambda it: guests.join(it, name, token, is_host, may_watch, self.limits)
        )
        return table.caller(token), token

    async def renew_token(
        self, table_id: str, held: str | None, person: int | None, key: str | None
    ) -> tuple[int | None, str]:
        token = tokens.token_for(key, table_id)
        self._changes.spend((table_id, None))
        table = await self._change(table_id, lambda it: guests.renew_token(it, held, person, token))
        return table.caller(token), token

    async def act(
        self, table_id: str, token: str | None, judge: Callable[[Table], Change | None]
    ) -> Snapshot:
        """Commits what `judge` makes of the table. The answer has no events but the new ones."""
        person = (await self._table(table_id)).person(token)
        self._changes.spend((table_id, person))
        table = await self._change(table_id, judge)
        # They may just have left.
        is_known = person is None or person in table.group
        return self.show(table, token if is_known else None, table.seq - 1)

    async def hand_over(
        self, table_id: str, token: str | None, seat: int, to_bot: bool
    ) -> Snapshot:
        def judge(table: Table) -> Change | None:
            return handovers.hand_over(table, token, seat, to_bot, self._presence.at(table_id))

        return await self.act(table_id, token, judge)

    async def resign(self, table_id: str, token: str | None) -> Snapshot:
        table = await self._change(table_id, lambda it: handovers.resign(it, token))
        return self.show(table, token, table.seq - 1)

    async def undo(
        self, table_id: str, token: str | None, undo_id: str, take_back: bool, with_board: bool
    ) -> Snapshot:
        with self._tables.use(table_id) as live:

            def judge(table: Table) -> Change | None:
                seat = table.player(token)
                if (seat, undo_id) in live.move_ids:
                    return None
                self._changes.spend((table_id, table.person(token)))
                return slips.undo(table, seat, undo_id, take_back, self.limits.undos_per_table)

            return self.show(await self._change(table_id, judge), token, 0, with_board)

    async def snapshot(
        self, table_id: str, token: str | None, since: int = 0, with_board: bool = False
    ) -> Snapshot:
        return self.show(await self._table(table_id), token, since, with_board)

    def show(
        self, table: Table, token: str | None, since: int, with_board: bool = False
    ) -> Snapshot:
        return take_snapshot(table, token, self._time.now(), since, with_board)

    async def summary(self, table_id: str, token: str | None) -> Summary:
        table = await self._table(table_id)
        return summarise(table, table.caller(token), self._time.now())

    async def moment(
        self,
        table_id: str,
        token: str | None,
        seat: int | None,
        at: int | None,
        event: int | None,
        first_event: int,
        with_board: bool,
    ) -> Snapshot:
        table = await self._table(table_id)
        eyes = replays.eyes_for(table, token, seat)
        self._looks.spend(table_id)
        if at is not None and event is None:
            then = await self._moments.after_move(table, at)
        elif event is not None and at is None:
            then = await self._moments.after_event(table, event)
        else:
            raise BadInput("Name a moment by either `at` or `event`.")
        return moment_snapshot(table, then, eyes, first_event, with_board)

    async def watch(self, table_id: str, watcher: Watcher) -> None:
        """Keeps the watcher told, until it is cancelled or refused."""
        with self._tables.use(table_id) as live, self.metrics.sockets.track_inprogress():
            await feed(live, self._presence, self._time, watcher)

    async def move(
        self, table_id: str, token: str | None, move_id: str, decision: str | None, batch: list[str]
    ) -> tuple[Table, int]:
        """The table afterwards, and the number of the entry that holds the move."""
        with self._tables.use(table_id) as live:
            table = await live.current()
            sent = self._submission(table, token, move_id, decision, batch)
            if (sent.seat, move_id) not in live.move_ids:
                self._talk.spend((table_id, sent.seat), sum(map(table.game.is_talk, batch)))
            table, seq = await self._referee.submit(live, sent)
        self._wake_bots(table)
        return table, seq

    async def preview(
        self,
        table_id: str,
        token: str | None,
        move_id: str,
        decision: str | None,
        batch: list[str],
        with_board: bool,
    ) -> Snapshot:
        with self._tables.use(table_id) as live:
            table = await live.current()
            sent = self._submission(table, token, move_id, decision, batch)
            if seq := live.move_ids.get((sent.seat, move_id)):
                return self.show(table, token, seq - 1, with_board)
        game = moves.preview(table, sent)
        return take_snapshot(table, token, self._time.now(), table.seq, with_board, game)

    async def signal(self, table_id: str, token: str | None, numbers: list[float]) -> None:
        """Dropped unless the seat is to move, since it may have been sent just before a move."""
        with self._tables.use(table_id) as live:
            table = await live.current()
            seat, rules = table.caller(token), table.game.rules
            if not 0 < len(numbers) == rules.signal_size:
                raise BadInput(f"A signal in {rules.title} has {rules.signal_size} numbers.")
            if seat is not None and seat in table.to_move:
                self._signals.spend((table_id, seat))
                live.send_signal(Signal(seat, numbers))
                self._store.tell(News("signal", table_id, [seat, numbers]))

    async def say(self, table_id: str, token: str | None, line_id: str, text: str) -> None:
        with self._tables.use(table_id) as live:
            table = await live.current()
            person = table.member(token)
            self._talk.spend((table_id, "chat", person))
            await live.chat.say(table, person, line_id, text, self.limits)
            live.wake_watchers()

    async def chat(self, table_id: str, after: int) -> list[Line]:
        with self._tables.use(table_id) as live:
            await live.current()
            if self._store.is_shared:
                live.chat.doubt()
            return await live.chat.after(after)

    async def share_deal(self, table_id: str) -> str:
        deal_id = deals.deal_id(await self._table(table_id))
        await stored(self._store.share_deal(deal_id, table_id))
        return deal_id

    async def deal(self, deal_id: str) -> deals.Deal:
        first = await self._first_table(deal_id)
        later = await stored(self._store.deal_results(deal_id, _ATTEMPTS_SHOWN))
        return {
            "game": first.game.name,
            "first": deals.attempts(first, range(len(first.seats))),
            "attempts": [json.loads(result) for result in later],
        }

    async def try_deal(self, deal_id: str, seat: int, address: str) -> tuple[str, str]:
        self._new_tables.spend(address)
        first, token = await self._first_table(deal_id), tokens.new_token()
        bots = self.catalogue.bots(first.game.name)
        return await self._create(
            deals.open_attempt(first, seat, bots, tokens.hashed(token))
        ), token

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

    async def _first_table(self, deal_id: str) -> Table:
        table_id = await stored(self._store.deal_table(deal_id))
        if table_id is None:
            raise NoSuchTable("There is no such deal in this hall.")
        return await self._table(table_id)

    def _submission(
        self, table: Table, token: str | None, move_id: str, decision: str | None, batch: list[str]
    ) -> moves.Submission:
        seat = table.player(token)
        if len(batch) > self.limits.batch_moves:
            raise IllegalMove(f"A batch has at most {self.limits.batch_moves} moves.")
        return moves.Submission(seat, decision, batch, move_id)

    async def _create(self, table: Table) -> str:
        self._rounds.admit_table()
        with self._tables.use(table.id) as live:
            await live.create(table)
        self.metrics.tables.inc()
        self._wake_bots(table)
        return table.id

    async def _table(self, table_id: str) -> Table:
        with self._tables.use(table_id) as live:
            return await live.current()

    async def _change(self, table_id: str, judge: Callable[[Table], Change | None]) -> Table:
        def within_limits(table: Table) -> Change | None:
            change = judge(table)
            if change and change.opens:
                self._rounds.admit_table()
            # Whatever else is refused, a game can always be finished and left.
            elif change and table.seq >= self.limits.log_entries and not handovers.is_final(change):
                raise NotAllowed(
                    f"This table's log has its {self.limits.log_entries:,} entries. "
                    "The game can be played out, but nothing else can be changed."
                )
            return change

        with self._tables.use(table_id) as live:
            table = await live.change(within_limits)
        self._wake_bots(table)
        return table

    def _wake_bots(self, table: Table) -> None:
        if table.bot_to_move is not None:
            self._bots.wake(table.id)
