"""A finished game's deal, shared so that others can try it against bots.

A deal has an id of its own, since a table's id would also let its holder into the evening.
"""

from collections.abc import Collection

from typing_extensions import TypedDict

from dicehall.core.errors import BadInput
from dicehall.hall import lobby
from dicehall.hall.errors import NotAllowed
from dicehall.hall.people import HUMAN, STAND_IN
from dicehall.hall.table import Table
from dicehall.hall.tokens import hashed


class Attempt(TypedDict):
    name: str
    seat: int
    score: int
    won: bool
    took_back: bool


class Deal(TypedDict):
    game: str
    first: list[Attempt]
    """How each seat did when it was first played."""
    attempts: list[Attempt]
    """The latest of those who have tried it since, newest first."""


def deal_id(table: Table) -> str:
    if table.game.outcome is None:
        raise NotAllowed("A deal is shared only once its game has been played to the end.")
    return str(table.opening.get("deal") or hashed(f"deal {table.id}")[:26])


def attempts(table: Table, seats: Collection[int]) -> list[Attempt]:
    outcome = table.game.outcome
    return [
        {
            "name": table.name_of(seat) or "",
            "seat": seat,
            "score": outcome.scores[seat],
            "won": seat in outcome.winners,
            "took_back": table.took_back,
        }
        for seat in seats
        if outcome
    ]


def result(table: Table) -> Attempt | None:
    """What a finished table adds to its deal's results."""
    if "deal" not in table.opening or table.status != "over":
        return None
    return attempts(table, [table.opening["seats"].index(HUMAN)])[0]


def open_attempt(first: Table, seat: int, bots: Collection[str], host: str) -> Table:
    game = first.game
    if seat not in range(game.players):
        raise BadInput(f"This deal's seats run from 0 to {game.players - 1}.")
    seats = [
        held.bot if held.person is None and held.bot and held.bot in bots else STAND_IN
        for held in first.seats
    ]
    seats[seat] = HUMAN
    options = game.options | {o.name: False for o in game.rules.options if o.people_only}
    deal = (game.setup.seed, game.pack, game.setup.version)
    return lobby.open_table(
        game.rules, seats, bots, options, *deal, host=host, start="full", deal=deal_id(first)
    )
