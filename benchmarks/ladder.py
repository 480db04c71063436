"""How often each rung of a ladder beats the one below it.

Each deal is played from both seats, and a draw counts as half a win. The rungs were tuned on
other seeds.
"""

import argparse
import time
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import dicehall
from benchmarks.tables import print_table, share
from dicehall.core.ladder import rungs
from dicehall.lab.workers import WorkerPool


class Played(NamedTuple):
    """One game, from the higher rung's side."""

    win: float
    longest_move: float


def play(name: str, higher: str, lower: str, seed: str, number: int) -> Played:
    deal, seat = divmod(number, 2)
    bots = {seat: dicehall.bot(name, higher), 1 - seat: dicehall.bot(name, lower)}
    game, longest = dicehall.new_game(name, seed=f"{seed}/{higher}/{deal}"), 0.0
    while not game.outcome:
        mover, asked = game.to_move[0], time.process_time()
        move = bots[mover].choose(game.turn(mover))
        if mover == seat:
            longest = max(longest, time.process_time() - asked)
        game.play(mover, move)
    winners = game.outcome.winners
    return Played(float(seat in winners) if len(winners) == 1 else 0.5, longest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["dice-mage", "dice-and-towers"])
    parser.add_argument("levels", nargs="*", type=int, help="the higher rungs; all by default")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", default="measured", help="use another one for tuning")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    ladder = rungs(asked.game)

    def row(lower: str, higher: str) -> list[str]:
        work = partial(play, asked.game, higher, lower, asked.seed)
        games = list(WorkerPool(asked.jobs).run(work, range(2 * asked.deals)))
        wins = [game.win for game in games]
        return [
            f"`{higher}`, {ladder[higher].name}",
            str(len(games)),
            share([wins[n : n + 2] for n in range(0, len(wins), 2)]),
            f"{max(game.longest_move for game in games):.2f}",
        ]

    steps = enumerate(pairwise(ladder), start=2)
    rows = (row(*step) for level, step in steps if not asked.levels or level in asked.levels)
    print_table(["Rung", "Games", "Beats the one below", "Its longest move, CPU s"], rows)


if __name__ == "__main__":
    main()
