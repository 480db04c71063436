"""Puts fixed stand-ins in place of what a seat cannot see, for the state that a `Turn` holds.

What the seat remembers needs no place here, since an imagined game takes that from the log.
"""

from collections.abc import Collection, Iterable
from itertools import islice

from dicehall.games.dicey_towers.engine.base import BaseGame
from dicehall.games.dicey_towers.engine.coop import Coop
from dicehall.games.dicey_towers.engine.hotel import AREAS
from dicehall.games.dicey_towers.engine.solo import Solo


def conceal_coop(world: Coop, seat: int) -> None:
    """Keeps the seat's own cards, how many the others hold, and who is full or has answered."""
    own = world.hands[seat]
    full = [other for other in range(world.players) if other != seat and world.is_full(other)]
    spare = (area for area in AREAS if area not in own)
    world.hands = tuple(
        own if holder == seat else tuple(islice(spare, len(hand)))
        for holder, hand in enumerate(world.hands)
    )
    world.received = tuple(area for area in world.received if area in own)
    _keep_only(world, own, range(seat, len(world.guests), world.players))
    for holder in full:
        world.squares |= dict.fromkeys(world.free_squares(world.hands[holder]), 1)
    if world.phase == "pass":
        world.answers = tuple(
            world.hands[other][0] if answer and other != seat else answer
            for other, answer in enumerate(world.answers)
        )


def conceal_solo(world: Solo) -> None:
    seen = world.areas_in_sight()
    spare = (area for area in AREAS if area not in seen)
    world.row = tuple(area if area in seen else next(spare) for area in world.row)
    _keep_only(world, seen, world.guests_in_sight())


def _keep_only(world: BaseGame, areas: Iterable[str], guests: Collection[int]) -> None:
    """Empties every other area, and puts the first guests of the pack in every other place."""
    world.edits = ()
    world.squares = {square: world.squares[square] for square in world.filled_squares(areas)}
    kept = {place: world.guests[place].name for place in guests}
    spare = (name for name in world.catalogue.guests if name not in kept.values())
    names = [kept.get(place) or next(spare) for place in range(len(world.guests))]
    world.guests = world.catalogue.dealt(names)
