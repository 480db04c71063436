"""Three tabletop dice games, their bots, and a hall to play them in.

>>> import dicehall
>>> game = dicehall.new_game("dice-and-towers", players=2, seed=7, mode="odds")
>>> game.legal_moves(0)
['roll']

The names exported here are the public interface; docs/python.md describes them.
"""

from dicehall.core.bots import Bot, bot
from dicehall.core.daily import daily
from dicehall.core.errors import BadInput, IllegalMove
from dicehall.core.game import Game, Turn, new_game
from dicehall.core.puzzles import Puzzle, puzzles
from dicehall.core.records import load
from dicehall.core.rules import Outcome

__version__ = "0.2.0"

__all__ = [
    "BadInput",
    "Bot",
    "Game",
    "IllegalMove",
    "Outcome",
    "Puzzle",
    "Turn",
    "bot",
    "daily",
    "load",
    "new_game",
    "puzzles",
]
