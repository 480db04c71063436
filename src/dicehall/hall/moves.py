"""Takes a seat's move or batch: judges it, runs its slow part, and commits it."""

import logging
from dataclasses import dataclass

from dicehall.core.board import waiting_for
from dicehall.core.errors import IllegalMove
from dicehall.core.hosted import HostedGame
from dicehall.core.plain import Json
from dicehall.core.rules import Job
from dicehall.hall.entries import Change, after_moves
from dicehall.hall.errors import NotNow, Outdated, Unavailable, for_the_log
from dicehall.hall.live import LiveTable
from dicehall.hall.metrics import Metrics
from dicehall.hall.table import Table
from dicehall.hall.workers import Lane

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Submission:
    seat: int
    decision: str | None
    moves: list[str]
    id: str | None = None
    """Chosen by a client, so that a resent move counts once. A bot needs none."""
    seq: int | None = None
    """A bot's talk renews no decision, so it holds only while the log has this length."""


class Referee:
    def __init__(self, lane: Lane, metrics: Metrics) -> None:
        self._lane = lane
        self._metrics = metrics

    async def submit(self, live: LiveTable, sent: Submission) -> tuple[Table, int]:
        """The table afterwards, and the number of the entry that holds the move."""
        pending: Job | None = None
        result: Json | None = None
        made: Change | None = None

        def judge(table: Table) -> Change | None:
            nonlocal pending, made
            pending = made = None
            if sent.id is not None and (sent.seat, sent.id) in live.move_ids:
                return None
            check_open(table, sent)
            game, played = table.game.rehearse(sent.seat, sent.moves[:-1])
            last, job = game.prepare(sent.seat, sent.moves[-1])
            if job and result is None:
                pending = job
                return None
            played.append(game.finish(sent.seat, last, result if job else None))
            moves = [move.to_json() for move in played]
            body = {"moves": moves} if sent.id is None else {"id": sent.id, "moves": moves}
            made = Change("move", body, after_moves(table, game, moves))
            return made

        table = await live.change(judge)
        if pending:
            # The table is free meanwhile, so the move is judged again afterwards.
            result = await self._run(pending)
            table = await live.change(judge)
        self._metrics.moves.inc(made is not None)
        return table, live.move_ids.get((sent.seat, sent.id or ""), table.seq)

    async def _run(self, job: Job) -> Json:
        try:
            return await self._lane.run(job)
        except Exception as error:
            _log.warning("A move's slow part failed: %s", for_the_log(error))
            raise Unavailable("The hall could not work that move out. Try again.") from error


def preview(table: Table, sent: Submission) -> HostedGame:
    check_open(table, sent)
    return table.game.rehearse(sent.seat, sent.moves)[0]


def check_open(table: Table, sent: Submission) -> None:
    if not table.started:
        raise NotNow("The game has not started.")
    if sent.id is not None and table.seats[sent.seat].bot and table.status == "playing":
        raise Outdated("A bot is playing your seat.")
    decision = table.decision(sent.seat)
    is_outdated = sent.decision != decision or sent.seq not in (None, table.seq)
    if decision is not None and not is_outdated:
        return
    state = "The game is over." if table.game.outcome else waiting_for(table.to_move)
    if is_outdated:
        raise Outdated(f"That move answers a decision that is not open to you now. {state}")
    raise IllegalMove(f"It is not your move. {state}")
