"""What may happen before play: opening a table, joining it, seating a bot and starting."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence

from dicehall.core.errors import BadInput, unknown
from dicehall.core.game import Game
from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.core.rules import Rules
from dicehall.core.setup import check_bots_can_play, make_setup
from dicehall.hall.errors import NotAllowed, NotNow
from dicehall.hall.live import Change
from dicehall.hall.table import HUMAN, Table
from dicehall.hall.tokens import hashed, new_table_id


def open_table(
    rules: Rules,
    seats: Sequence[str],
    bots: Collection[str],
    options: Mapping[str, object],
    seed: int | str | None,
    start: str,
    host_token: str,
) -> tuple[Table, Pack]:
    # `make_setup` takes the pack apart from the options, so no caller can name a path.
    setup = make_setup(rules, len(seats), seed, options)
    for kind in seats:
        if kind != HUMAN:
            _check_bot(rules, setup.options, kind, bots)
    record = Game(rules.name, setup, rules.start(setup), []).record()
    pack = record.pop("pack")
    del record["moves"]
    opening = {
        "record": record,
        "pack": setup.pack.fingerprint,
        "seats": list(seats),
        "start": start,
        "host": hashed(host_token),
        "practice": seed is not None or setup.position is not None,
    }
    return Table.opened(new_table_id(), opening, pack), setup.pack


def _check_bot(rules: Rules, options: Json, name: str, bots: Collection[str]) -> None:
    if name not in bots:
        raise BadInput(unknown("bot", name, bots))
    check_bots_can_play(rules, options)


def join(table: Table, given_name: str, token: str, longest: int) -> Change | None:
    """Nothing changes if the token already holds a seat."""
    if table.seat_held_by(token) is not None:
        return None
    name = " ".join(given_name.split())
    visible = any(unicodedata.category(char)[0] in "LNPS" for char in name)
    if not visible or len(name) > longest:
        raise BadInput(f"A name has 1 to {longest} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadInput("A name cannot hold control characters.")
    if not table.free_seats:
        raise NotNow("Every seat at this table is taken. You can still watch.")
    seat = table.free_seats[0]
    if any(name == other.name for other in table.seats):
        name = f"{name} ({seat + 1})"
    return _change(table, "join", {"seat": seat, "name": name, "token": hashed(token)})


def seat_bot(
    table: Table, token: str | None, seat: int, name: str, bots: Collection[str]
) -> Change:
    _check_host(table, token)
    _check_bot(table.game.rules, table.opening["record"]["options"], name, bots)
    if seat not in table.free_seats:
        raise NotNow("That seat is not free.")
    return _change(table, "bot", {"seat": seat, "bot": name})


def start(table: Table, token: str | None) -> Change | None:
    _check_host(table, token)
    if table.free_seats:
        raise NotNow("A seat is still free. Wait for a player, or seat a bot.")
    return None if table.started else _change(table, "start", {})


def _check_host(table: Table, token: str | None) -> None:
    table.caller(token)
    if not table.is_host(token):
        raise NotAllowed("Only the table's host may do that.")


def _change(table: Table, kind: str, body: Json) -> Change:
    return Change(kind, body, table.after(kind, body))
