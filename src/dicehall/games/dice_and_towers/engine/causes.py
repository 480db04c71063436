"""T27: why a piece fell, or how nearly it did, in a line of words and a place to mark."""

from collections.abc import Sequence
from math import dist
from typing import Final

from dicehall.games.dice_and_towers.engine.events import Joint
from dicehall.games.dice_and_towers.physics.poses import BANNER_SHAPE, Pose
from dicehall.games.dice_and_towers.physics.solids import solid
from dicehall.games.dice_and_towers.physics.statics import Bearing, weakest_joint

NEAR_MISS: Final = 1.0
"""A die that stands with less than this to spare, in mm, has had a near miss."""


def explain(pieces: Sequence[int], poses: Sequence[Pose], stands: bool) -> Joint | None:
    """Given the pieces as the last was let go. Returns None if it stood with room to spare."""
    if pieces[-1] == BANNER_SHAPE:
        return None if stands else _missed_banner(pieces, poses)
    weakest = weakest_joint(pieces, poses)
    if stands and weakest.margin >= NEAR_MISS:
        return None
    return Joint(
        level=weakest.level,
        edge=[_rounded(end) for end in weakest.edge],
        weight=_rounded(weakest.weight),
        margin=round(weakest.margin, 2),
        cause=_cause(pieces, weakest, stands),
    )


def _cause(dice: Sequence[int], weakest: Bearing, stands: bool) -> str:
    (x1, y1, _), (x2, y2, _) = weakest.edge
    edge = f"the {side_words(y2 - y1, x1 - x2)} edge of the D{dice[weakest.edge_of]}"
    above = len(dice) - weakest.level
    weight = f"The D{dice[-1]}'s middle" if above == 1 else f"The weight of the top {above} dice"
    gap = length_words(abs(weakest.margin))
    if stands:
        return f"{weight} is {gap} from {edge}."
    if weakest.margin < 0:
        return f"{weight} was {gap} over {edge}."
    return f"{weight} was {gap} from {edge}, and the landing tipped it."


def _missed_banner(pieces: Sequence[int], poses: Sequence[Pose]) -> Joint:
    corners = map(poses[-2].locate, solid(pieces[-2]).corners)
    tip, collar = max(corners, key=lambda corner: corner[2]), poses[-1][:3]
    gap, side = dist(tip[:2], collar[:2]), side_words(collar[0] - tip[0], collar[1] - tip[1])
    return Joint(
        level=len(pieces) - 1,
        edge=[_rounded(tip), _rounded(tip)],
        weight=_rounded(collar),
        margin=-round(gap, 2),
        cause=f"The banner was let go {length_words(gap)} to the {side} of the spire's tip.",
    )


def side_words(x: float, y: float) -> str:
    """A direction as the players see it, with x to their right and y away from them."""
    if abs(x) >= abs(y):
        return "right" if x > 0 else "left"
    return "back" if y > 0 else "front"


def length_words(mm: float) -> str:
    return f"{round(mm, 1):g} mm" if mm >= 0.05 else "a hair"


def _rounded(point: Sequence[float]) -> list[float]:
    return [round(value, 2) + 0.0 for value in point]
