"""A snapshot: all that one caller is told about a table, built from the fields that it may see."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from dicehall.core.board import Board
from dicehall.core.hosted import HostedGame
from dicehall.hall.table import Status, Table


class SeatView(TypedDict):
    kind: str
    name: str | None
    """None while a human's seat is free."""


class OutcomeView(TypedDict):
    scores: list[int]
    winners: list[int]
    reason: str


class Snapshot(TypedDict):
    game: str
    status: Status
    seq: int
    seat: int | None
    seats: list[SeatView]
    options: dict[str, Any]
    practice: bool
    to_move: list[int]
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    events_from: int
    legal: list[str]
    decision: str | None
    outcome: OutcomeView | None
    board: NotRequired[Board]


def take_snapshot(
    table: Table,
    seat: int | None,
    since: int = 0,
    with_board: bool = False,
    preview: HostedGame | None = None,
) -> Snapshot:
    """Has the events after entry `since`, or all of them if there is no such entry."""
    game, started = preview or table.game, table.started
    events_from = table.events_at[since] if 0 <= since <= table.seq else 0
    options = table.opening["record"]["options"]
    outcome = game.outcome
    snapshot: Snapshot = {
        "game": game.name,
        "status": table.status,
        "seq": table.seq,
        "seat": seat,
        "seats": [{"kind": held.kind, "name": held.name} for held in table.seats],
        "options": {name: value for name, value in options.items() if name != "position"},
        "practice": table.opening["practice"],
        "to_move": list(table.to_move),
        "view": game.view(seat) if started else None,
        "events": game.events(seat, events_from) if started else [],
        "events_from": events_from,
        "legal": game.legal_moves(seat) if started and seat is not None else [],
        "decision": table.decision(seat),
        "outcome": None
        if outcome is None
        else {
            "scores": list(outcome.scores),
            "winners": list(outcome.winners),
            "reason": outcome.reason,
        },
    }
    if with_board and started:
        snapshot["board"] = game.board(seat)
    return snapshot
