"""What each kind of entry does to a table. docs/records.md lists them.

Nothing is judged here. Whatever was once committed must replay, whatever is allowed today.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Final, NamedTuple

from dicehall.core.hosted import HostedGame
from dicehall.core.plain import Json
from dicehall.core.records import load
from dicehall.hall.people import STAND_IN, Person, Seat, spare_colour
from dicehall.hall.table import Table

_MOST_NOTICES: Final = 8
_MOST_UNDOABLE: Final = 12


class Change(NamedTuple):
    kind: str
    body: Json
    after: Table
    opens: Table | None = None
    """A new table, which comes to be if and only if this entry does."""


def change(table: Table, kind: str, /, **body: Any) -> Change:
    return Change(kind, body, after(table, kind, body))


def opened(table_id: str, opening: Json, pack: Json) -> Table:
    kinds = opening["seats"]
    seated = opening.get("seated", [None] * len(kinds))
    seats = [Seat.of(kind, person) for kind, person in zip(kinds, seated, strict=True)]
    table = Table(
        id=table_id,
        game=HostedGame.of(load({"moves": [], **opening["record"], "pack": pack})),
        opening=opening,
        people=tuple(Person(**person) for person in opening.get("people", ())),
        seats=tuple(s if None in (s.person, s.bot) else replace(s, why="away") for s in seats),
        practice=opening["practice"],
        clock=opening.get("clock"),
        decided_at=(0,) * len(seats),
    )
    return _entered(table)


def after(table: Table, kind: str, body: Json) -> Table:
    """The table with one more entry."""
    return _entered(_KINDS[kind](table, body))


def after_moves(table: Table, game: HostedGame, moves: list[Json]) -> Table:
    """The same for a `move` entry, given the game with those moves already made."""
    return _entered(_moved(table, game, moves))


def _entered(table: Table) -> Table:
    started = table.started or (table.opening["start"] == "full" and not table.free_seats)
    told = table.game.event_count if started else 0
    return table.but(started=started, events_at=(*table.events_at, told))


def _move(table: Table, body: Json) -> Table:
    game = table.game.clone()
    for stored in body["moves"]:
        game.replay(stored)
    return _moved(table, game, body["moves"])


def _moved(table: Table, game: HostedGame, moves: list[Json]) -> Table:
    mover, was = moves[0]["seat"], table.game
    before, now = set(was.to_move), set(game.to_move)
    if all(game.is_talk(stored["move"]) for stored in moves):
        renewed = set()
    elif now and now <= before and before != {mover}:
        # Others are still deciding what they were deciding before.
        renewed = {mover}
    else:
        renewed = set(range(game.players))
    seat = table.seats[mover]
    if seat.why == "late" and (mover not in now or game.turns != was.turns):
        table, renewed = _with_seat(table, mover, Seat(seat.person)), {mover, *renewed}
    earlier: tuple[HostedGame, ...] = ()
    if seat.bot is None and game.tells_nothing_since(was):
        earlier = (*(table.earlier if table.undoer == mover else ()), was)[-_MOST_UNDOABLE:]
    return table.but(
        game=game,
        decided_at=_renewed(table, renewed),
        undoer=mover if earlier else None,
        earlier=earlier,
        choices=table.choices if seat.bot else (*table.choices, was.move_count),
    )


def _undo(table: Table, body: Json) -> Table:
    seat, count, took_back = body["seat"], body["to"], body["take_back"]
    kept = [game for game in table.earlier if game.move_count <= count]
    game = kept.pop() if kept else table.game.rewound(count)
    # Whoever was deciding at the same time still has the same choice.
    undisturbed = set() if took_back else set(game.to_move) & set(table.to_move) - {seat}
    table = table.but(
        game=game,
        decided_at=_renewed(table, set(range(game.players)) - undisturbed),
        undoer=seat if kept else None,
        earlier=tuple(kept),
        choices=table.choices[:-1],
        undos=table.undos + 1,
        took_back=table.took_back or took_back,
        practice=table.practice or took_back,
    )
    return _noting(table, f"{table.name_of(seat)} takes a move back.")


def _join(table: Table, body: Json) -> Table:
    colour = spare_colour([person.colour for person in table.group.values()])
    person = Person(body["name"], colour, body["token"], body.get("host", False))
    seat, number = body["seat"], len(table.people)
    table = table.but(people=(*table.people, person))
    if "settings" in body:
        table = _settings(table, body["settings"])
    if seat is None:
        return _noting(table, f"{person.name} is here, and watches for now.")
    return _with_seat(table, seat, Seat(number))


def _settings(table: Table, body: Json) -> Table:
    seats = tuple(Seat(person, bot) for person, bot in body["seats"])
    return table.but(
        game=table.game.dealt_for(len(seats), body["options"]),
        seats=seats,
        clock=body["clock"],
        practice=table.practice or "position" in body["options"],
        decided_at=(0,) * len(seats),
    )


def _person(table: Table, body: Json) -> Table:
    return _with_person(table, body["person"], name=body["name"], colour=body["colour"])


def _token(table: Table, body: Json) -> Table:
    name = table.people[body["person"]].name
    text = f"The host gives {name} a new link." if body["by_host"] else f"{name} changes device."
    return _noting(_with_person(table, body["person"], token=body["token"]), text)


def _leave(table: Table, body: Json) -> Table:
    person, seat = body["person"], table.seat_of(body["person"])
    name = table.people[person].name
    text = f"The host removes {name}." if body["by_host"] else f"{name} leaves."
    if "settings" in body:
        table = _settings(table, body["settings"])
    elif seat is not None and table.status == "playing":
        table = _handed(table, seat, Seat(person, STAND_IN, "left"))
    return _noting(_with_person(table, person, token=None), text)


def _handover(table: Table, body: Json) -> Table:
    seat, why = body["seat"], body["why"]
    name, person = table.name_of(seat), table.seats[seat].person
    text = {
        None: f"{name} is back.",
        "away": f"A bot plays for {name}.",
        "late": f"{name} is out of time, so a bot plays this turn.",
        "left": f"{name} resigns, and a bot plays on.",
    }[why]
    if body.get("by") not in (None, person):
        text = f"{table.people[body['by']].name} has a bot play for {name}."
    return _noting(_handed(table, seat, Seat(person, body["bot"], why)), text)


def _resign(table: Table, body: Json) -> Table:
    game = table.game.clone()
    game.resign(body["seat"])
    return table.but(game=game, undoer=None, earlier=())


def _handed(table: Table, number: int, seat: Seat) -> Table:
    """A move that the seat's last player still has on its way must not count."""
    return replace(_with_seat(table, number, seat), decided_at=_renewed(table, {number}))


def _renewed(table: Table, seats: Collection[int]) -> tuple[int, ...]:
    return tuple(table.seq + 1 if n in seats else at for n, at in enumerate(table.decided_at))


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    seats = list(table.seats)
    seats[number] = seat
    return table.but(seats=tuple(seats))


def _with_person(table: Table, number: int, **changes: Any) -> Table:
    people = list(table.people)
    people[number] = replace(people[number], **changes)
    return table.but(people=tuple(people))


def _noting(table: Table, text: str) -> Table:
    return table.but(notices=(*table.notices, (table.seq + 1, text))[-_MOST_NOTICES:])


_KINDS: Final[dict[str, Callable[[Table, Json], Table]]] = {
    "join": _join,
    "bot": lambda table, body: _with_seat(table, body["seat"], Seat(None, body["bot"])),
    "settings": _settings,
    "person": _person,
    "token": _token,
    "leave": _leave,
    "start": lambda table, body: table.but(started=True),
    "move": _move,
    "undo": _undo,
    "handover": _handover,
    "resign": _resign,
    "next": lambda table, body: table.but(next=body["table"]),
}
