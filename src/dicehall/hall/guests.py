"""Coming and going: joining a table, a name and a colour, a new token, and leaving."""

from dicehall.core.plain import Json
from dicehall.hall import lobby
from dicehall.hall.entries import Change, change
from dicehall.hall.errors import NotAllowed, NotNow
from dicehall.hall.limits import Limits
from dicehall.hall.people import COLOURS, Colour, Seat, tidy_text, unique_name
from dicehall.hall.table import Table
from dicehall.hall.tokens import hashed


def join(
    table: Table, name: str, token: str, is_host: bool, may_watch: bool, limits: Limits
) -> Change | None:
    """Nothing changes if the token is already somebody's."""
    if table.holder_of(token) is not None:
        return None
    body: Json = {"seat": None, "name": _name(table, name, limits), "token": hashed(token)}
    if len(table.group) >= limits.people_per_table:
        raise NotNow(f"A table has room for {limits.people_per_table} people. You can still watch.")
    if table.next or table.opening.get("replay"):
        raise NotNow("Nobody plays at this table any more.")
    if table.free_seats:
        body["seat"] = table.free_seats[0]
    elif lobby.may_grow(table):
        body |= {"seat": len(table.seats), "settings": lobby.grown(table, Seat())}
    elif not may_watch:
        raise NotNow("Every seat at this table is taken. You can still watch.")
    return change(table, "join", **body, **({"host": True} if is_host else {}))


def restyle(
    table: Table, token: str | None, name: str | None, colour: Colour | None, limits: Limits
) -> Change:
    person = table.member(token)
    was = table.people[person]
    taken = {other.colour for number, other in table.group.items() if number != person}
    if colour in taken and colour != was.colour and len(taken) < len(COLOURS):
        raise NotNow(f"Somebody else has {colour}.")
    name = was.name if name in (None, was.name) else _name(table, name or "", limits)
    return change(table, "person", person=person, name=name, colour=colour or was.colour)


def renew_token(table: Table, token: str | None, person: int | None, new: str) -> Change | None:
    """One's own, to change device, or the host does it for somebody who has lost theirs."""
    if table.holder_of(new) is not None:
        return None
    if person is None:
        return change(table, "token", person=table.member(token), token=hashed(new), by_host=False)
    table.check_host(token)
    _check_present(table, person)
    return change(table, "token", person=person, token=hashed(new), by_host=True)


def remove(table: Table, token: str | None, person: int) -> Change:
    by_host = table.person(token) != person
    if by_host:
        table.check_host(token)
    _check_present(table, person)
    seat = table.seat_of(person)
    if table.people[person].is_host and table.status == "lobby":
        raise NotAllowed("The host cannot leave before the game has started.")
    freed = {} if seat is None or table.started else {"settings": lobby.vacated(table, seat)}
    return change(table, "leave", person=person, by_host=by_host, **freed)


def _name(table: Table, given: str, limits: Limits) -> str:
    seated = [table.name_of(seat) or "" for seat in range(len(table.seats))]
    taken = {*seated, *(person.name for person in table.group.values())}
    return unique_name(tidy_text(given, limits.name_length, "name"), taken)


def _check_present(table: Table, person: int) -> None:
    if person not in table.group:
        raise NotNow("That person is not at this table.")
