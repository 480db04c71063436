"""A yardstick for `strong`: the policy of T25 that plays for points, and ignores the score."""

import dicehall


class ForPoints:
    """Builds to six dice and stops, and always tries the banner. For odds mode."""

    def choose(self, turn: dicehall.Turn) -> str:
        wishes = ["place", "banner", "roll" if len(turn.view["tower"]) < 6 else "stop", "stop"]
        return next(move for move in wishes if move in turn.legal)
