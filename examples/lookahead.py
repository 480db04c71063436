"""A bot for any game, which tries each move in a few of the worlds that it might be in.

Try: dicehall simulate dice-and-towers --option mode=odds --bots examples.lookahead:Lookahead,random
"""

import dicehall

WORLDS = 8
MOST_MOVES_TRIED = 6


class Lookahead:
    def choose(self, turn: dicehall.Turn) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        moves = turn.rng.sample(turn.legal, min(len(turn.legal), MOST_MOVES_TRIED))
        # Every move meets the same worlds, so that none is chosen for its luck.
        worlds = [turn.imagine() for _ in range(WORLDS)]
        return max(moves, key=lambda move: sum(result(turn, it.clone(), move) for it in worlds))


def result(turn: dicehall.Turn, world: dicehall.Game, move: str) -> float:
    """Plays on at random. A win counts most, and then the score."""
    world.play(turn.seat, move)
    while world.outcome is None:
        seat = world.to_move[0]
        world.play(seat, turn.rng.choice(world.legal_moves(seat)))
    return 100 * (turn.seat in world.outcome.winners) + world.outcome.scores[turn.seat]
