"""The ways that an ability can go when it rolls dice (M53) or has a condition (M54)."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from dicehall.games.dice_mage.cards.vocabulary import Amount, Dice, Step
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Effect, Throws
from dicehall.games.dice_mage.engine.selection import amount_of
from dicehall.games.dice_mage.engine.state import State


def outcomes(duel: Duel, effect: Effect, step: Step) -> list[tuple[float, Step]]:
    """Each step with no dice or condition that this one could come to now, with its chance."""
    test = step.condition
    if test is None and not isinstance(step.amount, Dice):
        return [(1.0, step)]
    holds = 1.0 if test is None else 0.0
    if test is not None:
        for left, chance in _figures(duel, effect, test.left):
            for right, other in _figures(duel, effect, test.right):
                holds += chance * other * test.holds(left, right)
    figures = _figures(duel, effect, step.amount) if holds else []
    return [(holds * chance, _fixed(step, figure)) for figure, chance in figures]


def _figures(duel: Duel, effect: Effect, amount: Amount) -> list[tuple[int, float]]:
    if isinstance(amount, Dice):
        return _totals(amount.count)
    return [(amount_of(duel, amount, effect), 1.0)]


@lru_cache(maxsize=8)
def _totals(count: int) -> list[tuple[int, float]]:
    """Each total of so many dice, with its chance."""
    ways = Counter([0])
    for _ in range(count):
        ways = Counter([total + face for total in ways.elements() for face in range(1, 7)])
    return [(total, number / 6**count) for total, number in ways.items()]


@lru_cache(maxsize=1024)
def _fixed(step: Step, amount: int) -> Step:
    return replace(step, amount=amount, condition=None)


def every_throw(duel: State, play: Callable[[State], None]) -> Iterator[State]:
    """Yields a copy of the duel after `play`, for each way that its abilities' dice could fall."""
    waiting: list[list[int]] = [[]]
    while waiting:
        totals, after = waiting.pop(), duel.clone()
        fixed = len(totals)
        throws = after.throws = Throws(totals, [])
        play(after)
        after.throws = None
        for index in range(fixed, len(totals)):
            least = throws.counts[index]
            waiting += [[*totals[:index], total] for total in range(least + 1, 6 * least + 1)]
        yield after
