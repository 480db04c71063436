"""What may happen before play: opening a table, arranging its seats and options, and starting."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from dicehall.core.errors import BadInput, unknown
from dicehall.core.game import Game
from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.core.rules import Rules
from dicehall.core.setup import check_bots_can_play, make_setup
from dicehall.hall.entries import Change, change, opened
from dicehall.hall.errors import NotAllowed, NotNow
from dicehall.hall.people import HUMAN, Seat
from dicehall.hall.table import Table
from dicehall.hall.tokens import new_table_id


def open_table(
    rules: Rules,
    seats: Sequence[str],
    bots: Collection[str],
    options: Mapping[str, object],
    seed: int | str | None = None,
    pack: Pack | None = None,
    version: int | None = None,
    **terms: Any,
) -> Table:
    """`terms` are the rest of the opening entry, with `host` and `start` among them."""
    # `make_setup` takes the pack apart from the options, so no caller can name a path.
    setup = make_setup(rules, len(seats), seed, options, pack, version)
    for kind, person in zip(seats, terms.get("seated") or [None] * len(seats), strict=True):
        if kind != HUMAN and person is None:
            _check_bot(rules, setup.options, kind, bots)
    record = Game(rules.name, setup, rules.start(setup), []).record()
    cards = record.pop("pack")
    del record["moves"]
    opening = {
        "record": record,
        "pack": setup.pack.fingerprint,
        "is_edited": setup.pack != rules.packs.built_in(),
        "seats": list(seats),
        "practice": seed is not None or setup.position is not None,
        **terms,
    }
    return opened(new_table_id(), opening, cards)


def _check_bot(rules: Rules, options: Json, name: str, bots: Collection[str]) -> None:
    if name not in bots:
        raise BadInput(unknown("bot", name, bots))
    check_bots_can_play(rules, options)


def seat_bot(
    table: Table, token: str | None, seat: int, name: str, bots: Collection[str]
) -> Change:
    """In a free seat, in another bot's, or in a new one after the last."""
    _check_arranger(table, token)
    _check_bot(table.game.rules, table.game.options, name, bots)
    if seat == len(table.seats) and may_grow(table):
        return change(table, "settings", **grown(table, Seat(None, name)))
    if seat not in range(len(table.seats)) or table.seats[seat].person is not None:
        raise NotNow("That seat is not free.")
    return change(table, "bot", seat=seat, bot=name)


def arrange(table: Table, token: str | None, wanted: Mapping[str, Any]) -> Change:
    """Changes any of `order`, `options` and `clock`, and leaves the rest as it now stands."""
    _check_arranger(table, token)
    order = wanted.get("order")
    if order is None:
        order = range(len(table.seats))
    if len(set(order)) != len(order) or not set(order) <= set(range(len(table.seats))):
        raise BadInput("An order names seats of this table, each at most once.")
    if any(seat.person is not None for n, seat in enumerate(table.seats) if n not in order):
        raise NotNow("Somebody has just taken a seat that this order leaves out.")
    settings = _arranged(table, order, wanted.get("options") or {})
    if any(bot for _, bot in settings["seats"]):
        check_bots_can_play(table.game.rules, settings["options"])
    return change(table, "settings", **{**settings, "clock": wanted.get("clock", table.clock)})


def seat_person(table: Table, token: str | None, person: int, is_seated: bool) -> Change | None:
    """Moves somebody between the seats and the onlookers. A bot gives way if it must."""
    if table.person(token) != person or table.started:
        _check_arranger(table, token)
    if person not in table.group:
        raise NotNow("That person is not at this table.")
    seat = table.seat_of(person)
    if is_seated == (seat is not None):
        return None
    if seat is not None:
        return change(table, "settings", **vacated(table, seat))
    if not table.free_seats and may_grow(table):
        return change(table, "settings", **grown(table, Seat(person)))
    bots = [n for n, held in enumerate(table.seats) if held.bot and table.may_arrange(token)]
    if not table.free_seats and not bots:
        raise NotNow("Every seat is taken. Somebody must get up first.")
    settings = _arranged(table, range(len(table.seats)))
    settings["seats"][(table.free_seats or bots[::-1])[0]] = [person, None]
    return change(table, "settings", **settings)


def start(table: Table, token: str | None) -> Change | None:
    if table.started and table.may_arrange(token):
        return None
    _check_arranger(table, token)
    if table.free_seats:
        raise NotNow("A seat is still free. Wait for a player, or seat a bot.")
    return change(table, "start")


def may_grow(table: Table) -> bool:
    has_room = len(table.seats) + 1 in table.game.rules.players
    return has_room and not table.started and bool(table.opening.get("grow"))


def grown(table: Table, seat: Seat) -> Json:
    """The settings with one more seat."""
    settings = _arranged(table, [*range(len(table.seats)), None])
    settings["seats"][-1] = [seat.person, seat.bot]
    return settings


def vacated(table: Table, seat: int) -> Json:
    """The settings with a seat freed. A table that grows also shrinks, down to two seats."""
    order = [None if number == seat else number for number in range(len(table.seats))]
    if table.opening.get("grow") and len(order) > max(2, table.game.rules.players[0]):
        order.remove(None)
    return _arranged(table, order)


def _arranged(table: Table, order: Sequence[int | None], changes: Json | None = None) -> Json:
    """A `settings` entry. `order` gives each seat's present number, or None for a free one."""
    rules, options = table.game.rules, table.game.options
    for option in rules.options:
        value = options[option.name]
        if option.players and len(order) not in option.players:
            del options[option.name]
        elif option.per_seat and isinstance(value, list):
            options[option.name] = [option.default if n is None else value[n] for n in order]
    seats = [Seat() if number is None else table.seats[number] for number in order]
    return {
        "seats": [[seat.person, seat.bot] for seat in seats],
        "options": table.game.dealt_for(len(seats), {**options, **(changes or {})}).options,
        "clock": table.clock,
    }


def _check_arranger(table: Table, token: str | None) -> None:
    if not table.may_arrange(token):
        raise NotAllowed("Only the table's host may do that.")
    if table.started:
        raise NotNow("The game has started.")
