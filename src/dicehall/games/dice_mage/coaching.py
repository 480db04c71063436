"""The hint and the review. The coach behind them is loaded on first use."""

from dicehall.core.advice import Advice, Mark
from dicehall.core.game import Game, Turn


def hint(turn: Turn) -> Advice:
    from dicehall.games.dice_mage.coach.hint import advise

    return advise(turn)


def review(game: Game) -> list[Mark]:
    from dicehall.games.dice_mage.coach.review import review

    return review(game)
