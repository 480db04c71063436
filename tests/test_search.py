"""The search, on toy games whose best moves can be worked out by hand."""

from itertools import count
from random import Random

import pytest

from dicehall.search import search


class Toy:
    """A tree of dicts whose levels alternate between two seats. A leaf is seat 0's chance."""

    def __init__(self, tree, luck=0.0, depth=0):
        self.tree, self.luck, self.depth = tree, luck, depth

    def chooser(self):
        return self.depth % 2 if isinstance(self.tree, dict) else None

    def options(self, most):
        return list(self.tree)[:most]

    def take(self, option):
        self.tree, self.depth = self.tree[option], self.depth + 1

    def play_out(self):
        while isinstance(self.tree, dict):
            self.take(next(iter(self.tree)))
        return self.tree + self.luck, 1 - self.tree - self.luck

    def clone(self):
        return Toy(self.tree, self.luck, self.depth)


def ranking(verdicts):
    return [verdict.option for verdict in verdicts]


def test_it_finds_the_reply_that_the_rollouts_miss():
    tree = {"greedy": {"blunder": 0.9, "refute": 0.1}, "sound": {"only": 0.6}}
    assert ranking(search(lambda: Toy(tree), 2)) == ["greedy", "sound"]
    assert ranking(search(lambda: Toy(tree), 200)) == ["sound", "greedy"]


def test_it_cannot_choose_differently_in_worlds_that_it_cannot_tell_apart():
    worlds = count()

    def imagine():
        is_left = next(worlds) % 2
        return Toy({"left": float(is_left), "right": float(not is_left), "safe": 0.7})

    best, *gambles = search(imagine, 120)
    assert (best.option, best.chance) == ("safe", pytest.approx(0.7))
    assert [gamble.chance for gamble in gambles] == pytest.approx([0.5, 0.5], abs=0.03)


def test_shared_worlds_show_a_small_edge_through_great_luck():
    rng = Random(1)
    tree = {"a": 0.47, "b": 0.48, "c": 0.52, "d": 0.49}
    for _ in range(20):
        assert search(lambda: Toy(tree, rng.uniform(-0.4, 0.4)), 24)[0].option == "c"


@pytest.mark.parametrize(("iterations", "spent"), [(96, 96), (1, 8 + 4 + 2)])
def test_it_spends_its_iterations_and_tries_every_option(iterations, spent):
    verdicts = search(lambda: Toy({n: n / 10 for n in range(8)}), iterations)
    assert ranking(verdicts) == [7, 6, 5, 4, 3, 2, 1, 0]
    assert sum(verdict.visits for verdict in verdicts) == spent


def test_a_search_that_is_late_still_ranks_every_option():
    verdicts = search(lambda: Toy({"a": 0.2, "b": 0.8}), 10**9, is_late=lambda share: True)
    assert [(verdict.option, verdict.visits) for verdict in verdicts] == [("b", 1), ("a", 1)]
