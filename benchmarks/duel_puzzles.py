"""How hard Dice Mage's puzzles are by grade, and what their defender and explanations cost."""

import argparse
from collections import defaultdict
from statistics import fmean, median
from time import process_time
from typing import Final

import dicehall
from benchmarks.tables import print_table
from dicehall.core.game import Game
from dicehall.core.puzzles import Puzzle, start_puzzle
from dicehall.games.dice_mage.coach.puzzles import PUZZLES

GAME: Final = "dice-mage"
PLAYERS: Final = ("random", "basic")


def attempt(puzzle: Puzzle, name: str, defences: list[float]) -> Game:
    """Adds the seconds that each of the defender's answers takes to `defences`."""
    game = start_puzzle(GAME, puzzle)
    bots = [dicehall.bot(GAME, it) for it in (name, PUZZLES.opponent)]
    while not game.outcome:
        seat, began = game.to_move[0], process_time()
        game.play(seat, bots[seat].choose(game.turn(seat)))
        if seat:
            defences.append(process_time() - began)
    return game


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    solved: dict[tuple[int, str], list[bool]] = defaultdict(list)
    defences, explanations, explained = list[float](), list[float](), 0
    for puzzle in dicehall.puzzles(GAME):
        for name in PLAYERS:
            game = attempt(puzzle, name, defences)
            is_solved = game.outcome is not None and game.outcome.winners == (0,)
            solved[puzzle.grade, name].append(is_solved)
            if not is_solved:
                began = process_time()
                explained += PUZZLES.walk_through(game)["mistake"] is not None
                explanations.append(process_time() - began)
    rows = [
        [
            grade.name,
            str(len(solved[n, "basic"])),
            *(f"{fmean(solved[n, it]):.0%}" for it in PLAYERS),
        ]
        for n, grade in enumerate(PUZZLES.grades, start=1)
    ]
    print_table(["Grade", "Puzzles", *(f"Solved by `{name}`" for name in PLAYERS)], rows)
    print(f"{explained} of {len(explanations)} failures were traced to a move.")
    for what, seconds in (("A defence", defences), ("An explanation", explanations)):
        print(f"{what}: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms.")


if __name__ == "__main__":
    main()
