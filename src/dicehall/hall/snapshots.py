"""A snapshot: all that one caller is told about a table, built from the fields that it may see."""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from dicehall.core.board import Board
from dicehall.core.hosted import HostedGame
from dicehall.hall import chat, evening, lobby, slips
from dicehall.hall.people import HUMAN, Colour
from dicehall.hall.table import Status, Table

Right: TypeAlias = Literal["host", "arrange", "grow", "chat", "undo", "take_back"]


class SeatView(TypedDict):
    kind: str
    name: str | None
    """None while a human's seat is free."""
    person: int | None
    colour: Colour | None
    stand_in: Literal["away", "late", "left"] | None
    seconds_left: float | None


class PersonView(TypedDict):
    name: str
    colour: Colour
    wins: int
    is_host: bool
    has_left: bool


class OutcomeView(TypedDict):
    scores: list[int]
    winners: list[int]
    reason: str


class Notice(TypedDict):
    seq: int
    text: str


class Summary(TypedDict):
    game: str
    status: Status
    seat: int | None
    seats: list[SeatView]
    to_move: list[int]
    outcome: OutcomeView | None
    moves: int
    next: str | None


class Snapshot(Summary):
    seq: int
    person: int | None
    people: list[PersonView]
    may: list[Right]
    games: int
    bot_wins: int
    options: dict[str, Any]
    pack: str | None
    """The fingerprint of its cards, unless they are the built-in ones."""
    clock: int | None
    practice: bool
    notices: list[Notice]
    undos: int
    in_ambush: bool
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    events_from: int
    legal: list[str]
    decision: str | None
    board: NotRequired[Board]


def summarise(table: Table, seat: int | None, now: float) -> Summary:
    return {
        "game": table.game.name,
        "status": table.status,
        "seat": seat,
        "seats": [_seat(table, number, now) for number in range(len(table.seats))],
        "to_move": list(table.to_move),
        "outcome": _outcome(table.game),
        "moves": table.game.move_count,
        "next": table.next,
    }


def take_snapshot(
    table: Table,
    token: str | None,
    now: float,
    since: int = 0,
    with_board: bool = False,
    preview: HostedGame | None = None,
) -> Snapshot:
    """Has the events after entry `since`, or all of them if there is no such entry."""
    game, snapshot = preview or table.game, _without_game(table, token, now)
    if table.started:
        seat = snapshot["seat"]
        # An undo since then may have cut the log back.
        first = min(table.events_at[since:]) if 0 <= since <= table.seq else 0
        plays = seat is not None and table.seats[seat].bot is None
        _show(snapshot, game, first, with_board, with_moves=plays or seat is None)
        if plays and seat is not None:
            snapshot["legal"], snapshot["decision"] = game.legal_moves(seat), table.decision(seat)
    return snapshot


def moment_snapshot(
    table: Table, then: HostedGame, seat: int | None, first_event: int, with_board: bool
) -> Snapshot:
    """An earlier moment through one seat's eyes, with no moves on offer."""
    snapshot = _without_game(table, None, 0)
    for held in snapshot["seats"]:
        held["seconds_left"] = None
    snapshot["status"] = "over" if then.outcome else "playing"
    snapshot["seat"], snapshot["moves"] = seat, then.move_count
    snapshot["to_move"], snapshot["outcome"] = list(then.to_move), _outcome(then)
    _show(snapshot, then, min(max(first_event, 0), then.event_count), with_board, with_moves=False)
    return snapshot


def _show(
    snapshot: Snapshot, game: HostedGame, first_event: int, with_board: bool, with_moves: bool
) -> None:
    seat = snapshot["seat"]
    snapshot["view"], snapshot["in_ambush"] = game.view(seat), game.in_ambush and not game.outcome
    snapshot["events"], snapshot["events_from"] = game.events(seat, first_event), first_event
    if with_board:
        snapshot["board"] = game.board(seat, with_moves)


def _without_game(table: Table, token: str | None, now: float) -> Snapshot:
    won, pack = evening.winners(table), table.game.pack
    person = table.person(token)
    seat = table.seat_of(person)
    return {
        **summarise(table, seat, now),  # type: ignore[typeddict-item]  # mypy asks for `board`
        "seq": table.seq,
        "person": person,
        "people": [
            {
                "name": guest.name,
                "colour": guest.colour,
                "wins": guest.wins + (number in won),
                "is_host": guest.is_host,
                "has_left": guest.token is None,
            }
            for number, guest in enumerate(table.people)
        ],
        "may": _rights(table, token, person, seat),
        "games": evening.games_played(table),
        "bot_wins": evening.bot_wins(table),
        "options": dict(table.game.setup.options),
        "pack": None if pack == table.game.rules.packs.built_in() else pack.fingerprint,
        "clock": table.clock,
        "practice": table.practice,
        "notices": [{"seq": seq, "text": text} for seq, text in table.notices],
        "undos": table.undos,
        "in_ambush": False,
        "view": None,
        "events": [],
        "events_from": 0,
        "legal": [],
        "decision": None,
    }


def _rights(table: Table, token: str | None, person: int | None, seat: int | None) -> list[Right]:
    rights: dict[Right, bool] = {
        "host": table.is_host(token),
        "arrange": not table.started and table.may_arrange(token),
        "grow": lobby.may_grow(table),
        "chat": person is not None and not chat.is_shut(table),
    }
    if way_back := slips.way_back(table, seat):
        rights[way_back] = True
    return [right for right, is_held in rights.items() if is_held]


def _seat(table: Table, number: int, now: float) -> SeatView:
    seat, deadline = table.seats[number], dict(table.deadlines).get(number)
    return {
        "kind": seat.bot if seat.bot and seat.person is None else HUMAN,
        "name": table.name_of(number),
        "person": seat.person,
        "colour": None if seat.person is None else table.people[seat.person].colour,
        "stand_in": seat.why,
        "seconds_left": None if deadline is None else round(max(deadline - now, 0), 1),
    }


def _outcome(game: HostedGame) -> OutcomeView | None:
    if (outcome := game.outcome) is None:
        return None
    scores, winners = list(outcome.scores), list(outcome.winners)
    return {"scores": scores, "winners": winners, "reason": outcome.reason}
