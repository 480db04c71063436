"""Where a piece is, and how it is turned."""

from __future__ import annotations

from math import acos, atan2, cos, degrees, radians, sin
from typing import Final, NamedTuple

from dicehall.games.dice_and_towers.physics.solids import BANNER_DEPTH, Vector, cross, solid

BANNER_SHAPE: Final = 0
"""Stands for the banner in a list of shapes."""


class Aim(NamedTuple):
    """T20: x and y from the centre of the top die, and the turn about the vertical."""

    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0


class Pose(NamedTuple):
    """A centre, and a unit quaternion."""

    x: float
    y: float
    z: float
    qw: float
    qx: float
    qy: float
    qz: float

    @staticmethod
    def level(x: float, y: float, z: float, turn: float) -> Pose:
        return Pose(x, y, z, cos(radians(turn) / 2), 0.0, 0.0, sin(radians(turn) / 2))

    @property
    def tilt(self) -> float:
        return degrees(acos(max(1 - 2 * (self.qx**2 + self.qy**2), -1)))

    @property
    def turn(self) -> float:
        return degrees(2 * atan2(self.qz, self.qw))

    def locate(self, point: Vector) -> Vector:
        """Where a point of the piece is on the table."""
        axis = (self.qx, self.qy, self.qz)
        once = cross(axis, point)
        twice = cross(axis, once)
        x, y, z = (point[i] + 2 * (self.qw * once[i] + twice[i]) + self[i] for i in range(3))
        return x, y, z

    def rounded(self) -> list[float]:
        """To a ten-thousandth of a millimetre, which is finer than contacts are solved."""
        return [round(value, 4 if index < 3 else 6) + 0.0 for index, value in enumerate(self)]


def set_down(
    shape: int, aim: Aim, tower: tuple[int, ...], poses: tuple[Pose, ...], gap: float = 0
) -> Pose:
    """A piece held level at an aim, with its base this far above the tower's highest point."""
    depth = BANNER_DEPTH if shape == BANNER_SHAPE else solid(shape).depth
    if not tower:
        return Pose.level(0.0, 0.0, depth, 0.0)
    top = poses[-1]
    summit = max(top.locate(corner)[2] for corner in solid(tower[-1]).corners)
    return Pose.level(top.x + aim.x, top.y + aim.y, summit + gap + depth, aim.turn)


def stacked(tower: tuple[int, ...], aims: list[Aim]) -> tuple[Pose, ...]:
    """A tower set down with no tremor. Each die after the first has an aim."""
    poses: tuple[Pose, ...] = ()
    for height, (shape, aim) in enumerate(zip(tower, [Aim(), *aims], strict=False)):
        poses += (set_down(shape, aim, tower[:height], poses),)
    return poses
