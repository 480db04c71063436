"""How often scripted players save the leaning towers with the browser's hand. It needs Node."""

import argparse
from random import Random
from statistics import fmean
from typing import Final

import dicehall
from benchmarks.own_hand import PLAYERS, Hands, Player, running_hands
from benchmarks.tables import print_table
from dicehall.core.puzzles import Puzzle, start_puzzle
from dicehall.games.dice_and_towers.coach.hint import best_aim
from dicehall.games.dice_and_towers.coach.puzzles import PUZZLES
from dicehall.games.dice_and_towers.engine.physics_mode import aimed
from dicehall.games.dice_and_towers.physics.poses import Aim

GAME: Final = "dice-and-towers"


def saves(puzzle: Puzzle, hands: Hands, player: Player, rng: Random) -> bool:
    """Plays one attempt. The player never turns a die."""
    game = start_puzzle(GAME, puzzle)
    while not game.outcome:
        view = game.turn(0).view
        target = best_aim(view) if player.minds_balance else Aim()
        game.play(0, aimed("place", hands.let_go(player, target, len(view["tower"]) + 1, rng)))
    return bool(game.outcome.winners)


def saved_share(puzzle: Puzzle, hands: Hands, player: str, seed: str, attempts: int) -> float:
    rng = Random(f"{seed}/{puzzle.id}")
    return fmean(saves(puzzle, hands, PLAYERS[player], rng) for _ in range(attempts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=20, help="at each puzzle")
    parser.add_argument("--player", default="timed, balancing", choices=PLAYERS)
    asked = parser.parse_args()
    rows = []
    with running_hands({}) as hands:
        for number, grade in enumerate(PUZZLES.grades, start=1):
            shares = [
                saved_share(puzzle, hands, asked.player, "measured", asked.attempts)
                for puzzle in dicehall.puzzles(GAME)
                if puzzle.grade == number
            ]
            figures = [f"{share:.0%}" for share in (fmean(shares), min(shares), max(shares))]
            rows.append([grade.name, str(len(shares)), *figures])
    print_table(["Grade", "Towers", "Saved", "The hardest", "The easiest"], rows)


if __name__ == "__main__":
    main()
