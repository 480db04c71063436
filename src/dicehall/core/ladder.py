"""A game's ladder: named opponents from the weakest up, each of which is the bot `level:N`."""

from dicehall.core.registry import find_rules
from dicehall.core.rules import Rung


def rungs(game: str) -> dict[str, Rung]:
    """Returns the game's rungs by their bots' names, from `level:1` up. It may have none."""
    return {f"level:{level}": rung for level, rung in enumerate(find_rules(game).ladder, start=1)}
