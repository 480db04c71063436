"""A table: what its log of entries adds up to. docs/records.md lists the kinds of entry."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal, TypeAlias

from dicehall.core.errors import BadInput, quote
from dicehall.core.hosted import HostedGame
from dicehall.core.plain import Json
from dicehall.core.records import load
from dicehall.hall.errors import WrongToken
from dicehall.hall.tokens import hashed

HUMAN: Final = "human"
Status: TypeAlias = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str
    """`human`, or the name of a bot."""
    name: str | None = None
    token_hash: str | None = None

    @property
    def is_free(self) -> bool:
        return self.kind == HUMAN and self.token_hash is None


@dataclass(frozen=True, slots=True)
class Table:
    """Immutable, as is its game once it is here, so a change is kept only if it is committed."""

    id: str
    game: HostedGame
    opening: Json
    seats: tuple[Seat, ...]
    started: bool
    events_at: tuple[int, ...]
    """How many events had been told after each number of entries, from none."""
    decided_at: tuple[int, ...]
    """For each seat, the entry that opened its present decision."""

    @staticmethod
    def opened(table_id: str, opening: Json, pack: Json) -> Table:
        game = HostedGame.of(load({**opening["record"], "pack": pack, "moves": []}))
        seats = tuple(_seat(kind, number) for number, kind in enumerate(opening["seats"]))
        table = Table(table_id, game, opening, seats, False, (0,), (0,) * len(seats))
        return table._entered()

    @property
    def seq(self) -> int:
        return len(self.events_at) - 1

    @property
    def status(self) -> Status:
        return "over" if self.game.outcome else "playing" if self.started else "lobby"

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_free]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move if self.started else ()

    @property
    def bot_to_move(self) -> int | None:
        return next((seat for seat in self.to_move if self.seats[seat].kind != HUMAN), None)

    def is_host(self, token: str | None) -> bool:
        return token is not None and hashed(token) == self.opening["host"]

    def seat_held_by(self, token: str) -> int | None:
        token_hash = hashed(token)
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def caller(self, token: str | None) -> int | None:
        """The seat that a token holds. With none, or the host's, the caller is a spectator."""
        if token is None or self.is_host(token):
            return None
        seat = self.seat_held_by(token)
        if seat is None:
            raise WrongToken("That token holds no seat at this table.")
        return seat

    def decision(self, seat: int | None) -> str | None:
        """Names the choice that is open to a seat, if one is."""
        if seat is None or not self.started or not self.game.legal_moves(seat):
            return None
        return f"d{self.decided_at[seat]}s{seat}"

    def after(self, kind: str, body: Json) -> Table:
        """The table with one more entry."""
        if kind == "move":
            game = self.game.clone()
            for stored in body["moves"]:
                game.replay(stored)
            return self.after_moves(game, body["moves"])
        if kind == "start":
            return replace(self, started=True)._entered()
        seats = list(self.seats)
        if kind == "join":
            seats[body["seat"]] = Seat(HUMAN, body["name"], body["token"])
        elif kind == "bot":
            seats[body["seat"]] = _seat(body["bot"], body["seat"])
        else:
            raise BadInput(f"There is no kind of entry called {quote(kind)}.")
        return replace(self, seats=tuple(seats))._entered()

    def after_moves(self, game: HostedGame, moves: list[Json]) -> Table:
        """The same for a `move` entry, given the game with those moves already made."""
        mover, before, now = moves[0]["seat"], set(self.game.to_move), set(game.to_move)
        if all(game.is_talk(stored["move"]) for stored in moves):
            renewed = set()
        elif now and now <= before and before != {mover}:
            # Others are still deciding what they were deciding before.
            renewed = {mover}
        else:
            renewed = set(range(game.players))
        decided_at = (self.seq + 1 if n in renewed else at for n, at in enumerate(self.decided_at))
        return replace(self, game=game, decided_at=tuple(decided_at))._entered()

    def _entered(self) -> Table:
        started = self.started or (self.opening["start"] == "full" and not self.free_seats)
        told = self.game.event_count if started else 0
        return replace(self, started=started, events_at=(*self.events_at, told))


def _seat(kind: str, number: int) -> Seat:
    return Seat(kind, None if kind == HUMAN else f"Bot {number + 1}")
