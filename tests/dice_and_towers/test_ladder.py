"""The rungs differ in hand and nerve. benchmarks/ladder.py measures their strength."""

from math import hypot
from statistics import fmean

import pytest

import dicehall
from tests.dice_and_towers.story import Story

GAME = "dice-and-towers"


@pytest.mark.parametrize(
    ("tower", "moves"),
    [
        ("D20 D6 D6", "stop roll roll"),
        ("D20 D6 D6 D12 D10 D8", "stop roll stop"),
        ("D20 D4", "stop banner banner"),
    ],
)
def test_the_first_three_rungs_differ_in_nerve(tower, moves):
    turn = Story(f"tower: {tower}").game.turn
    assert [dicehall.bot(GAME, f"level:{n}").choose(turn(0)) for n in (1, 2, 3)] == moves.split()


def test_each_rungs_hand_is_truer_than_the_one_below():
    def miss(level, seed):
        game = dicehall.new_game(GAME, 1, seed, position="next shapes: D6 D6")
        for move in ("roll", "place", "roll"):
            game.play(0, move)
        turn = game.turn(0)
        turn.rng.seed(seed)
        _, x, y, _ = dicehall.bot(GAME, f"level:{level}").choose(turn).split()
        return hypot(float(x), float(y))

    misses = [fmean(miss(level, seed) for seed in range(10)) for level in (1, 2, 3, 4)]
    assert misses == sorted(set(misses), reverse=True)
