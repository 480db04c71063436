"""When a person stops playing: a bot stands in, or they resign."""

from collections.abc import Container

from dicehall.hall.entries import Change, change
from dicehall.hall.errors import NotAllowed, NotNow
from dicehall.hall.people import STAND_IN
from dicehall.hall.table import Table


def hand_over(
    table: Table, token: str | None, seat: int, to_bot: bool, present: Container[int]
) -> Change | None:
    """Only its owner takes a seat back. `present` are the people who have the table open."""
    caller = table.caller(token)
    _check_playing(table)
    held = table.seats[seat] if seat in range(len(table.seats)) else None
    if held is None or held.person is None or held.why == "left":
        raise NotNow("That seat has no person to stand in for.")
    holds_up_play = seat in table.to_move and held.person not in present
    may_ask = table.is_host(token) or (caller is not None and holds_up_play)
    if caller != seat and not (to_bot and may_ask):
        raise NotAllowed(
            "A seat is handed to a bot by its player, by the host, or by anyone who is waiting "
            "for a player who is away. Only its player takes it back."
        )
    bot, why = (STAND_IN, "away") if to_bot else (None, None)
    if held.why == why:
        return None
    return change(table, "handover", seat=seat, bot=bot, why=why, by=table.person(token))


def others_play_on(table: Table, seat: int) -> bool:
    """Whether the game outlives this seat's resignation."""
    others = [held for number, held in enumerate(table.seats) if number != seat]
    is_wanted = any(held.person is not None and held.why != "left" for held in others)
    return is_wanted and (len(others) > 1 or table.game.rules.cooperative)


def resign(table: Table, token: str | None) -> Change | None:
    seat = table.player(token)
    if table.status == "over" or table.seats[seat].why == "left":
        return None
    _check_playing(table)
    if others_play_on(table, seat):
        return change(table, "handover", seat=seat, bot=STAND_IN, why="left")
    return change(table, "resign", seat=seat)


def is_final(made: Change) -> bool:
    """Whether it is a resignation, which a seat can make only once."""
    return made.kind == "resign" or made.body.get("why") == "left"


def time_out(table: Table, now: float) -> Change | None:
    late = next((seat for seat, deadline in table.deadlines if deadline <= now), None)
    return None if late is None else change(table, "handover", seat=late, bot=STAND_IN, why="late")


def _check_playing(table: Table) -> None:
    if table.status != "playing":
        raise NotNow("The game is over." if table.started else "The game has not started.")
