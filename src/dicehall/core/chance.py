"""All of a game's luck, as a keyed hash of seed, purpose, seat and counter.

Unlike `random.Random` it is the same on every Python version, costs next to nothing to clone,
and cannot be predicted from the dice already seen. Each purpose and seat counts on its own, so
one player's extra die does not shift another's rolls.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import product
from random import Random
from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")

NOBODY: Final = -1
# A hash is spent while this much of it is left, which keeps the bias of `divmod` unmeasurable.
_RESERVE: Final = 1 << 128
_DICE_PER_HASH: Final = 100
_FOUR_DICE: Final = [dice[::-1] for dice in product(range(1, 7), repeat=4)]
_FOUR: Final = 6**4
_EIGHT_DICE: Final = 6**8


@mypyc_attr(serializable=True)  # Compiled, `clone` could not otherwise skip `__init__`.
class Chance:
    """A game's source of dice and shuffles. `draws` counts how often it has been used."""

    __slots__ = ("_counters", "_key", "_loaded", "draws")

    def __init__(self, seed: str) -> None:
        self._key = blake2b(seed.encode(), digest_size=32).digest()
        self._counters: dict[str, int] = {}
        self._loaded: dict[str, tuple[int, ...]] = {}
        self.draws = 0

    @staticmethod
    def imagined(rng: Random) -> Chance:
        """Returns chance for an imagined game, which is unrelated to the real seed."""
        return Chance(str(rng.getrandbits(128)))

    def clone(self) -> Chance:
        twin = Chance.__new__(Chance)
        twin._key = self._key
        twin._counters = self._counters.copy()
        twin._loaded = self._loaded
        twin.draws = self.draws
        return twin

    def load(self, purpose: str, results: Iterable[int]) -> None:
        """Fixes the next dice for a purpose, as a written position may ask."""
        self._loaded = {**self._loaded, purpose: tuple(results)}

    def roll(self, purpose: str, seat: int, sides: Sequence[int]) -> list[int]:
        """Rolls a die of each size in `sides`. A result fixed by `load` is capped at its size."""
        results = []
        bits = 0
        for size in sides:
            if bits < _RESERVE:
                bits = self._next_hash(purpose, seat)
            bits, result = divmod(bits, size)
            results.append(result + 1)
        if loaded := self._loaded.get(purpose):
            fixed = [min(pair) for pair in zip(loaded, sides, strict=False)]
            results[: len(fixed)] = fixed
            self.load(purpose, loaded[len(fixed) :])
        return results

    def dice(self, purpose: str, seat: int, count: int) -> list[int]:
        """The same as `roll` with that many six-sided dice, and twice as quick."""
        if self._loaded or not 0 < count <= _DICE_PER_HASH:
            return self.roll(purpose, seat, (6,) * count)
        bits = self._next_hash(purpose, seat)
        results: list[int] = []
        while len(results) < count:
            eight = bits % _EIGHT_DICE  # Arithmetic on the whole hash is the costly part.
            results += _FOUR_DICE[eight % _FOUR]
            results += _FOUR_DICE[eight // _FOUR]
            if count > 8:
                bits //= _EIGHT_DICE
        return results[:count]

    def die(self, purpose: str, seat: int, sides: int = 6) -> int:
        """Rolls one die."""
        return self.roll(purpose, seat, (sides,))[0]

    def shuffle(self, purpose: str, items: list[T]) -> None:
        """Shuffles the list in place."""
        sizes = range(len(items), 1, -1)
        for size, pick in zip(sizes, self.roll(purpose, NOBODY, sizes), strict=True):
            items[size - 1], items[pick - 1] = items[pick - 1], items[size - 1]

    def _next_hash(self, purpose: str, seat: int) -> int:
        stream = f"{purpose}/{seat}/"
        count = self._counters.get(stream, 0)
        self._counters[stream] = count + 1
        self.draws += 1
        digest = blake2b(f"{stream}{count}".encode(), key=self._key).digest()
        return int.from_bytes(digest)
