"""A table: what its log of entries adds up to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from dicehall.core.hosted import HostedGame
from dicehall.core.plain import Json
from dicehall.hall.errors import NotAllowed, WrongToken
from dicehall.hall.people import Person, Seat
from dicehall.hall.tokens import hashed

Status: TypeAlias = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, kw_only=True)
class Table:
    """Immutable, as is its game once it is here, so a change is kept only if it is committed."""

    id: str
    game: HostedGame
    opening: Json
    people: tuple[Person, ...]
    seats: tuple[Seat, ...]
    practice: bool
    clock: int | None
    """Seconds for each decision."""
    decided_at: tuple[int, ...]
    """For each seat, the entry that opened its present decision."""
    started: bool = False
    events_at: tuple[int, ...] = (0,)
    """How many events had been told after each number of entries, from none."""
    deadlines: tuple[tuple[int, float], ...] = ()
    """Each seat whose clock is running, and when it runs out, in the hall's own time."""
    undoer: int | None = None
    earlier: tuple[HostedGame, ...] = ()
    """The game before each of the moves that `undoer` may undo."""
    choices: tuple[int, ...] = ()
    """How many moves had been made before each entry of a person's, for taking it back."""
    undos: int = 0
    took_back: bool = False
    notices: tuple[tuple[int, str], ...] = ()
    """The latest things that everyone must be told, each with its entry."""
    next: str | None = None
    """The table that the group has moved on to."""

    def but(self, **changes: Any) -> Table:
        """As `dataclasses.replace`, which would cost a move more than its rules do."""
        twin = object.__new__(Table)
        twin.__dict__.update(self.__dict__, **changes)
        return twin

    @property
    def seq(self) -> int:
        return len(self.events_at) - 1

    @property
    def status(self) -> Status:
        if self.game.outcome or self.opening.get("replay"):
            return "over"
        return "playing" if self.started else "lobby"

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_free]

    @property
    def human_seats(self) -> list[int]:
        """Those that no bot is playing."""
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def group(self) -> dict[int, Person]:
        """The people who have not left, by number."""
        return {number: person for number, person in enumerate(self.people) if person.token}

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move if self.status == "playing" else ()

    @property
    def bot_to_move(self) -> int | None:
        return next((seat for seat in self.to_move if self.seats[seat].bot), None)

    def name_of(self, seat: int) -> str | None:
        held = self.seats[seat]
        if held.person is None:
            return held.bot and f"Bot {seat + 1}"
        name = self.people[held.person].name
        return f"{name} (bot)" if held.why == "left" else name

    def seat_of(self, person: int | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if person is not None and seat.person == person:
                return number
        return None

    def holder_of(self, token: str) -> int | None:
        token_hash = hashed(token)
        for number, person in enumerate(self.people):
            if person.token == token_hash:
                return number
        return None

    def person(self, token: str | None) -> int | None:
        """Whose a token is. With none, or the one that opened the table, it is nobody's."""
        if token is None:
            return None
        person = self.holder_of(token)
        if person is None and hashed(token) != self.opening["host"]:
            raise WrongToken("That token holds no seat at this table.")
        return person

    def member(self, token: str | None) -> int:
        person = self.person(token)
        if person is None:
            raise (NotAllowed if token else WrongToken)("Join the table first.")
        return person

    def caller(self, token: str | None) -> int | None:
        """The seat that a token holds. With none, the caller is a spectator."""
        return self.seat_of(self.person(token))

    def player(self, token: str | None) -> int:
        seat = self.caller(token)
        if seat is None:
            error = NotAllowed if token else WrongToken
            raise error("That needs the token of a seat. Spectators only watch.")
        return seat

    def is_host(self, token: str | None) -> bool:
        person = self.person(token)
        return token is not None and (person is None or self.people[person].is_host)

    def may_arrange(self, token: str | None) -> bool:
        """Whoever chose the evening's next game also sets it up, in case the host has gone."""
        return self.is_host(token) or self.person(token) == self.opening.get("chooser", -1)

    def check_host(self, token: str | None) -> None:
        if not self.is_host(token):
            raise NotAllowed("Only the table's host may do that.")

    def decision(self, seat: int | None) -> str | None:
        """Names the choice that is open to a seat, if one is."""
        if seat is None or self.status != "playing" or not self.game.legal_moves(seat):
            return None
        return f"d{self.decided_at[seat]}s{seat}"
