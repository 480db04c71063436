"""How many forced wins in one turn Dice Mage's bots take.

The positions come from the last turns of games between the styles. A plain minimax over every legal
move finds them, and plays the defence. It shares no code with the bots' own search for a win.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final

import dicehall
from benchmarks.tables import print_table, share
from dicehall.core.game import Game, state_of
from dicehall.core.log import Log
from dicehall.games.dice_mage.bots.styles import STYLES
from dicehall.games.dice_mage.engine.state import State
from dicehall.lab.workers import WorkerPool

BOTS: Final = ("strong:50", "basic")
LAST_TURNS: Final = 4
WORLDS: Final = 4
"""A win counts as forced if it is there however the unseen cards lie, in this many deals."""
MOST_POSITIONS: Final = 5000


class TooLarge(Exception):
    pass


def is_won(duel: State, seat: int, most_positions: int = MOST_POSITIONS) -> bool:
    """Whether the seat wins this turn against every defence. Raises TooLarge if it cannot tell."""
    left = most_positions

    def wins(duel: State) -> bool:
        nonlocal left
        if duel.outcome or duel.active != seat:
            return duel.outcome is not None and duel.outcome.winners == (seat,)
        if (left := left - 1) < 0:
            raise TooLarge
        mover = duel.to_move[0]
        moves = sorted(_in_one_order(duel), key=lambda move: move != "attack")
        return (any if mover == seat else all)(wins(_after(duel, move)) for move in moves)

    start = duel.clone()
    start.log = Log()
    return wins(start)


def _in_one_order(duel: State) -> list[str]:
    """The legal moves, but attackers and blockers are declared only from the oldest on."""
    moves = duel.legal_moves(duel.to_move[0])
    if duel.question.kind not in ("attackers", "blockers"):
        return moves
    is_sending = duel.question.kind == "attackers"
    last = max((u.id for u in duel.units if (u.attacking if is_sending else u.blocking)), default=0)
    return [move for move in moves if move == "done" or int(move.rpartition("#")[2]) > last]


def _after(duel: State, move: str) -> State:
    after = duel.clone()
    after.apply(duel.to_move[0], move, None)
    return after


def forced_wins(seed: str) -> Iterator[Game]:
    rng, game, starts = Random(seed), dicehall.new_game("dice-mage", seed=seed), []
    players = [dicehall.bot("dice-mage", name) for name in rng.choices(list(STYLES), k=2)]
    while not game.outcome:
        seat = game.to_move[0]
        move = players[seat].choose(game.turn(seat))
        game.play(seat, move)
        if move == "roll" and not game.outcome:
            starts.append(game.clone())
    for start in starts[-LAST_TURNS:]:
        duel, seat = _duel(start), start.to_move[0]
        worlds = [duel, *(duel.imagine(seat, rng) for _ in range(WORLDS))]
        with suppress(TooLarge):
            if all(is_won(world, seat) for world in worlds):
                yield start


def takes(name: str, start: Game) -> bool:
    """Whether the bot wins in this turn, against a defence that escapes whenever it can."""
    game, seat = start.clone(), start.to_move[0]
    duel, player, usual = _duel(game), *(dicehall.bot("dice-mage", it) for it in (name, "basic"))
    while not game.outcome and duel.active == seat:
        mover = game.to_move[0]
        move = (player if mover == seat else usual).choose(game.turn(mover))
        if mover != seat:
            with suppress(TooLarge):
                escapes = (it for it in _in_one_order(duel) if not is_won(_after(duel, it), seat))
                move = next(escapes, move)
        game.play(mover, move)
    return game.outcome is not None and game.outcome.winners == (seat,)


def _duel(game: Game) -> State:
    duel = state_of(game)
    assert isinstance(duel, State)
    return duel


def trial(seed: str, number: int) -> list[list[bool]]:
    return [[takes(name, start) for name in BOTS] for start in forced_wins(f"{seed}/{number}")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="measured", help="use another one for tuning")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    found = WorkerPool(asked.jobs).run(partial(trial, asked.seed), range(asked.games))
    games = [positions for positions in found if positions]
    rows = [
        [f"`{name}`", str(sum(map(len, games))), share([[it[n] for it in game] for game in games])]
        for n, name in enumerate(BOTS)
    ]
    print_table(["Bot", "Forced wins", "Taken"], rows)


if __name__ == "__main__":
    main()
