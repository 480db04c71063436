"""A snapshot: all that one caller is told about a table, built from the fields that it may see."""

from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from dicehall.core.board import Board, every_text
from dicehall.core.display import Display, marked_texts
from dicehall.core.hosted import HostedGame
from dicehall.hall.table import tally
from dicehall.hall.table.callers import Caller
from dicehall.hall.table.commands.handovers import resigning_bot
from dicehall.hall.table.commands.undo import way_back
from dicehall.hall.table.opening import ChallengeKind
from dicehall.hall.table.people import HUMAN, Absence, Colour
from dicehall.hall.table.state import Status, Table

Right: TypeAlias = Literal[
    "host", "arrange", "remove", "grow", "chat", "undo", "take_back", "accept_resignation"
]


class SeatView(TypedDict):
    kind: str
    name: str | None
    """None while a human's seat is free."""
    person: int | None
    colour: Colour | None
    stand_in: Absence | None
    taken_over: bool
    """Whether the host has issued a new token for this seat during the game."""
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


class ChallengeView(TypedDict):
    kind: ChallengeKind
    key: str
    """For a day's deal, its date."""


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
    practice: bool
    challenge: ChallengeView | None


class Progress(TypedDict):
    """The fields of a snapshot that an ordinary move changes."""

    seq: int
    moves: int
    turns: int
    """Taken so far, by all players together."""
    to_move: list[int]
    may: list[Right]
    in_ambush: bool
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    events_from: int
    legal: list[str]
    decision: str | None
    board: NotRequired[Board]
    display: NotRequired[Display]


class Surroundings(Summary):
    """The fields that say who is at the table, and what they play."""

    person: int | None
    people: list[PersonView]
    games: int
    bot_wins: int
    edited_games: list[str]
    """The games that the group last played with edited cards, which it will use again."""
    options: dict[str, Any]
    pack: str | None
    """The fingerprint of its cards, unless they are the built-in ones."""
    expansions: list[str]
    """The names of the expansions among its cards."""
    clock: int | None
    notices: list[Notice]
    undos: int


class Snapshot(Surroundings, Progress):
    pass


class Extras(NamedTuple):
    """The parts of a snapshot that are built only for a caller who asks for them."""

    board: bool = False
    display: bool = False


NO_EXTRAS = Extras()


def summarise(table: Table, seat: int | None, now: float) -> Summary:
    """`now` is the hall's time, from which the clocks are read."""
    challenge = table.challenge
    return {
        "game": table.game.name,
        "status": table.status,
        "seat": seat,
        "seats": [_seat(table, number, now) for number in range(len(table.seats))],
        "to_move": list(table.to_move),
        "outcome": _outcome(table.game),
        "moves": table.game.move_count,
        "next": table.next,
        "practice": table.practice,
        "challenge": {"kind": challenge.kind, "key": challenge.key} if challenge else None,
    }


def take_snapshot(
    table: Table,
    caller: Caller,
    now: float,
    since: int = 0,
    extras: Extras = NO_EXTRAS,
    preview: HostedGame | None = None,
) -> Snapshot:
    """Has the events after entry `since`, or all of them if there is no such entry."""
    progress = take_progress(table, caller, since, extras, preview)
    return {**_surroundings(table, caller, now), **progress}


def take_progress(
    table: Table, caller: Caller, since: int, extras: Extras, preview: HostedGame | None = None
) -> Progress:
    """As `take_snapshot`, for a caller who has one from `table.rearranged_at` or later."""
    seat, game = caller.seat, preview or table.game
    progress = _empty_progress(table, caller)
    if table.started:
        plays = seat is not None and table.seats[seat].bot is None
        _add_game(progress, game, seat, _first_event(table, since), extras, plays or seat is None)
        if plays and seat is not None:
            progress["legal"], progress["decision"] = game.legal_moves(seat), table.decision(seat)
    return progress


def moment_snapshot(
    table: Table, then: HostedGame, seat: int | None, events_from: int, extras: Extras
) -> Snapshot:
    """An earlier moment through one seat's eyes, with no moves on offer."""
    snapshot: Snapshot = {**_surroundings(table, Caller(), 0), **_empty_progress(table, Caller())}
    for held in snapshot["seats"]:
        held["seconds_left"] = None
    snapshot["status"] = "over" if then.outcome else "playing"
    snapshot["seat"], snapshot["moves"], snapshot["turns"] = seat, then.move_count, then.turns
    snapshot["to_move"], snapshot["outcome"] = list(then.to_move), _outcome(then)
    events_from = min(max(events_from, 0), then.event_count)
    _add_game(snapshot, then, seat, events_from, extras, with_moves=False)
    return snapshot


def _first_event(table: Table, since: int) -> int:
    """The index of the first event that somebody lacks who has seen the table at entry `since`."""
    # An undo since then may have cut the log back.
    return min(table.events_at[since:]) if 0 <= since <= table.seq else 0


def _add_game(
    snapshot: Progress,
    game: HostedGame,
    seat: int | None,
    events_from: int,
    extras: Extras,
    with_moves: bool,
) -> None:
    snapshot["in_ambush"] = game.in_ambush and not game.outcome
    snapshot["events_from"] = events_from
    if extras.display:
        snapshot["view"], snapshot["display"] = game.display(seat, with_moves)
        snapshot["events"] = game.displayed_events(seat, events_from)
    else:
        snapshot["view"], snapshot["events"] = game.view(seat), game.events(seat, events_from)
    if extras.board:
        snapshot["board"] = game.board(seat, with_moves)
        if extras.display:
            snapshot["display"]["texts"] |= marked_texts(every_text(snapshot["board"]))


def _surroundings(table: Table, caller: Caller, now: float) -> Surroundings:
    pack = table.game.pack
    return {
        **summarise(table, caller.seat, now),
        "person": caller.person,
        "people": [
            {
                "name": person.name,
                "colour": person.colour,
                "wins": tally.wins(table, number),
                "is_host": person.is_host,
                "has_left": person.token is None,
            }
            for number, person in enumerate(table.group.people)
        ],
        "games": tally.games_played(table),
        "bot_wins": tally.bot_wins(table),
        "edited_games": sorted(tally.edited_packs(table)),
        "options": dict(table.game.setup.options),
        "pack": None if pack.key == table.game.rules.packs.built_in().key else pack.key,
        "expansions": list(pack.expansions),
        "clock": table.clock,
        "notices": [{"seq": seq, "text": text} for seq, text in table.notices],
        "undos": table.undos,
    }


def _empty_progress(table: Table, caller: Caller) -> Progress:
    return {
        "seq": table.seq,
        "moves": table.game.move_count,
        "turns": table.game.turns,
        "to_move": list(table.to_move),
        "may": _rights(table, caller),
        "in_ambush": False,
        "view": None,
        "events": [],
        "events_from": 0,
        "legal": [],
        "decision": None,
    }


def _rights(table: Table, caller: Caller) -> list[Right]:
    rights: dict[Right, bool] = {
        "host": caller.is_host,
        "arrange": caller.may_arrange and not (table.started or table.deal or table.challenge),
        "remove": caller.may_remove and not caller.is_host,
        "grow": table.may_grow,
        "chat": caller.person is not None and not table.is_chat_shut,
        "accept_resignation": resigning_bot(table, caller.seat) is not None,
    }
    if way := way_back(table, caller.seat):
        rights[way] = True
    return [right for right, is_held in rights.items() if is_held]


def _seat(table: Table, number: int, now: float) -> SeatView:
    seat, deadline = table.seats[number], dict(table.deadlines).get(number)
    # After a crash the hall's time may go on from a few seconds earlier.
    left = None if deadline is None else min(max(deadline - now, 0), table.clock or 0)
    return {
        "kind": seat.bot if seat.bot and seat.person is None else HUMAN,
        "name": table.name_of(number),
        "person": seat.person,
        "colour": None if seat.person is None else table.group.people[seat.person].colour,
        "stand_in": seat.why,
        "taken_over": number in table.taken_over,
        "seconds_left": left and round(left, 1),
    }


def _outcome(game: HostedGame) -> OutcomeView | None:
    if (outcome := game.outcome) is None:
        return None
    scores, winners = list(outcome.scores), list(outcome.winners)
    return {"scores": scores, "winners": winners, "reason": outcome.reason}
