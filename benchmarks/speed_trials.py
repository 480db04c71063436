"""One engine's share of the speed benchmark. It imports only that engine, in its own environment.

For each line that it reads, it prints one trial: decisions a second, and clones a second.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from random import Random
from time import process_time
from typing import Any

SECONDS = 0.2
POSITIONS = 40
FOR_EVER = 10**9


class DiceMage:
    def __init__(self) -> None:
        self.new_game = import_module("dicehall").new_game

    def play(self, seed: int, most: int) -> tuple[int, Callable[[], Any]]:
        """Plays at random until `most` choices are made. Returns how many, and a way to clone."""
        game, pick, choices = self.new_game("dice-mage", seed=seed), Random(seed).choice, 0
        while game.outcome is None and choices < most:
            seat = game.to_move[0]
            moves = game.legal_moves(seat)
            choices += len(moves) > 1
            game.play(seat, pick(moves))
        return choices, game.clone


class GinRummy:
    def __init__(self) -> None:
        self.rules = import_module("pyspiel").load_game("gin_rummy")

    def play(self, seed: int, most: int) -> tuple[int, Callable[[], Any]]:
        state, pick, choices = self.rules.new_initial_state(), Random(seed).choice, 0
        while not state.is_terminal() and choices < most:
            # At a chance node these are the cards that can be dealt, which are equally likely.
            moves = state.legal_actions()
            choices += len(moves) > 1 and not state.is_chance_node()
            state.apply_action(pick(moves))
        return choices, state.clone


class Catan:
    def __init__(self) -> None:
        self.catanatron = import_module("catanatron")

    def play(self, seed: int, most: int) -> tuple[int, Callable[[], Any]]:
        colours = self.catanatron.Color
        players = [self.catanatron.RandomPlayer(colour) for colour in (colours.RED, colours.BLUE)]
        game, pick, choices = self.catanatron.Game(players, seed=seed + 1), Random(seed).choice, 0
        while game.winning_color() is None and game.state.num_turns < 1000 and choices < most:
            moves = game.state.playable_actions
            choices += len(moves) > 1
            game.execute(pick(moves))
        return choices, game.copy


def rate(work: Callable[[], int]) -> float:
    done, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        done += work()
    return done / spent


def main(name: str) -> None:
    engines: dict[str, Callable[[], Any]] = {"mage": DiceMage, "gin": GinRummy, "catan": Catan}
    play, seeds = engines[name]().play, count()
    halfway = [play(seed, play(seed, FOR_EVER)[0] // 2)[1] for seed in range(POSITIONS)]

    def clone_each() -> int:
        for clone in halfway:
            clone()
        return POSITIONS

    print("ready", flush=True)
    for _ in sys.stdin:
        print(rate(lambda: play(next(seeds), FOR_EVER)[0]), rate(clone_each), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
