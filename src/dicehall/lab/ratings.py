"""Rates players from their games against each other, by the Bradley-Terry model on Elo's scale.

Each pair counts as having also drawn one game. That keeps the rating of a player who wins or loses
everything finite. The intervals are from the sandwich estimator with each deal as one
observation, since games on one deal share their luck.
"""

from collections.abc import Sequence
from itertools import combinations
from math import log
from typing import Final, NamedTuple

import numpy as np

from dicehall.lab.intervals import student_t

MEAN_RATING: Final = 1500
_POINTS: Final = 400 / log(10)
"""For each unit of log odds."""
_MOST_STEPS: Final = 100


class Meeting(NamedTuple):
    """One game between two players, who are numbered from 0."""

    deal: int
    player: int
    rival: int
    result: float
    """The player's: 1 for a win, a half for a draw and 0 for a loss."""


class Rating(NamedTuple):
    value: float
    interval: tuple[float, float]


def rate(players: int, meetings: Sequence[Meeting]) -> list[Rating]:
    """Returns each player's rating with its 95% interval. Their mean is MEAN_RATING."""
    drawn = [Meeting(-1, *pair, 0.5) for pair in combinations(range(players), 2)]
    deal, player, rival, result = map(np.array, zip(*meetings, *drawn, strict=True))
    sides = np.eye(players)[player] - np.eye(players)[rival]

    # Newton's method. Adding to every strength changes nothing, so the inverse is the pseudo one.
    strengths = np.zeros(players)
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(-sides @ strengths))
        curvature = sides.T * (expected * (1 - expected)) @ sides
        inverse = np.linalg.pinv(curvature, rtol=1e-12, hermitian=True)
        step = inverse @ sides.T @ (result - expected)
        strengths += step
        if abs(step).max() < 1e-10:
            break

    is_real = deal >= 0
    deals, index = np.unique(deal[is_real], return_inverse=True)
    surprises = np.zeros((len(deals), players))
    np.add.at(surprises, index, (sides * (result - expected)[:, None])[is_real])
    # An added draw varies as a game that either might have won, so that no interval is empty.
    doubt = (expected**2 + (1 - expected) ** 2)[~is_real] / 2
    spread = surprises.T @ surprises + sides[~is_real].T * doubt @ sides[~is_real]
    margins = student_t(len(deals)) * np.sqrt(np.diag(inverse @ spread @ inverse)) * _POINTS
    values = MEAN_RATING + strengths * _POINTS
    return [
        Rating(value, (value - margin, value + margin))
        for value, margin in zip(values.tolist(), margins.tolist(), strict=True)
    ]
