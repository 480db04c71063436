"""Tools for showing that a `Turn` holds only what its seat knows."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from dicehall.core.game import Game, state_of
from dicehall.testing.samples import play_at_random


def reachable(start: object) -> Iterator[object]:
    """Yields all the data that can be reached from an object, by any attribute or item."""
    seen, waiting = set[int](), [start]
    while waiting:
        found = waiting.pop()
        if id(found) in seen or isinstance(found, type | ModuleType | BuiltinFunctionType):
            continue
        seen.add(id(found))
        yield found
        if isinstance(found, FunctionType):
            waiting += found.__closure__ or ()  # Its globals lead to the whole program.
        else:
            waiting += gc.get_referents(found)


def are_alike(one: Any, other: Any) -> bool:
    """Whether two values hold equal data in the same order, all the way down."""
    if one is other or type(one) is not type(other):
        return one is other
    if isinstance(one, dict):
        return are_alike([*one.items()], [*other.items()])
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(are_alike, one, other))
    fields = one.__getstate__()
    return bool(one == other) if fields is None else are_alike(fields, other.__getstate__())


def with_other_secrets(game: Game, seat: int) -> Game:
    """Returns a game that differs from this one only in what the seat does not know."""
    twin = game.clone()
    twin._setup = replace(game._setup, seed="another")
    twin._state = state_of(game).imagine(seat, Random(1))
    return twin


def just_after_secrets(game: Game) -> Iterator[tuple[Game, int, int]]:
    """Plays at random. After each secret event, yields the game, who was told and who was not."""
    read = 0
    for moment in play_at_random(game):
        public = moment.events(None, read)
        for told in range(game.players if game.players > 1 and not moment.outcome else 0):
            if moment.events(told, read) != public and _shows_more(moment, told):
                yield moment.clone(), told, (told + 1) % game.players
        read += len(public)


def _shows_more(game: Game, seat: int) -> bool:
    """Whether the seat's view has more than a spectator's, besides the number of the seat."""
    public = game.view(None)
    return any(value not in (public.get(key), seat) for key, value in game.view(seat).items())
