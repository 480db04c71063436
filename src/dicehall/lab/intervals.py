"""95% confidence intervals for games that come in groups.

Games on one seed share their luck, so each seed is one observation, not each game.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Final

_Z: Final = NormalDist().inv_cdf(0.975)


def _mean_and_variance(groups: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The mean of all values, and the cluster-robust variance of that mean."""
    count = sum(map(len, groups))
    mean = sum(map(sum, groups)) / count
    if len(groups) < 2:
        return mean, 0.0
    squares = sum((sum(group) - mean * len(group)) ** 2 for group in groups)
    return mean, squares / count**2 * len(groups) / (len(groups) - 1)


def _student(degrees: int) -> float:
    """The 97.5% point of Student's t: exact for 1 and 2, then by the Cornish-Fisher series."""
    if degrees <= 2:
        return (12.7062, 4.3027)[degrees - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / degrees**power for power, term in enumerate(terms, start=1))


def mean_interval(groups: Sequence[Sequence[float]]) -> tuple[float, float] | None:
    """None where there is only one seed."""
    if len(groups) < 2:
        return None
    mean, variance = _mean_and_variance(groups)
    margin = _student(len(groups) - 1) * sqrt(variance)
    return mean - margin, mean + margin


def rate_interval(groups: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Wilson's interval, on the number of independent games that would vary as much."""
    rate, variance = _mean_and_variance(groups)
    games = sum(map(len, groups))
    size = min(rate * (1 - rate) / variance, games) if variance > 1e-12 else len(groups)
    centre = rate + _Z**2 / (2 * size)
    margin = _Z * sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2))
    scale = 1 + _Z**2 / size
    return max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0)
