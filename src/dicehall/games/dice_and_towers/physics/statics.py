"""Where a die can stand, by statics alone.

It guides aims and explains falls. Only the simulation gives verdicts.
"""

from collections.abc import Iterator, Sequence
from math import dist
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from dicehall.games.dice_and_towers.physics.poses import Aim, Pose
from dicehall.games.dice_and_towers.physics.solids import Vector, solid

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = list[Point]
"""Convex, and anticlockwise from above."""

_EVERYWHERE: Final[Polygon] = [(-999, -999), (999, -999), (999, 999), (-999, 999)]
_POINT: Final = 1e-6
"""A side that is no longer than this has no direction."""


class Edge(NamedTuple):
    """A half-plane, by its inward unit normal and its offset along that."""

    nx: float
    ny: float
    offset: float

    def depth(self, point: Point) -> float:
        return self.nx * point[0] + self.ny * point[1] - self.offset


def _sides(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def _edge(a: Point, b: Point) -> Edge:
    length = dist(a, b)
    nx, ny = (a[1] - b[1]) / length, (b[0] - a[0]) / length
    return Edge(nx, ny, nx * a[0] + ny * a[1])


def _edges(polygon: Polygon) -> Iterator[Edge]:
    return (_edge(a, b) for a, b in _sides(polygon) if dist(a, b) > _POINT)


def _clip(polygon: Polygon, edges: Sequence[Edge], margin: float = 0) -> Polygon:
    for edge in edges:
        kept = []
        for a, b in _sides(polygon):
            here, there = edge.depth(a) - margin, edge.depth(b) - margin
            if here >= 0:
                kept.append(a)
            if here * there < 0:
                share = here / (here - there)
                kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
        polygon = kept
    return polygon


def _area(polygon: Polygon) -> float:
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in _sides(polygon)) / 2


def top_face(shape: int, pose: Pose) -> Polygon:
    die = solid(shape)
    return [pose.locate(die.corners[index])[:2] for index in die.faces[-1]]


def base(shape: int, pose: Pose) -> Polygon:
    die = solid(shape)
    return [pose.locate(die.corners[index])[:2] for index in reversed(die.faces[0])]


def balance_point(tower: Sequence[int], poses: Sequence[Pose]) -> Point:
    weights = [solid(shape).volume for shape in tower]
    return fmean([pose.x for pose in poses], weights), fmean([pose.y for pose in poses], weights)


class Bearing(NamedTuple):
    """How the weight of the dice from one level up bears on the edge that is nearest to tipping."""

    margin: float
    """How far inside the edge that weight is. It is negative beyond the edge."""
    level: int
    edge_of: int
    """The die whose edge it is: the one below, or the one at `level` if its base is narrower."""
    edge: tuple[Vector, Vector]
    weight: Vector
    """The centre of mass of those dice."""


def bearing(level: int, tower: Sequence[int], poses: Sequence[Pose]) -> Bearing:
    x, y = balance_point(tower[level:], poses[level:])
    z = fmean([pose.z for pose in poses[level:]], [solid(shape).volume for shape in tower[level:]])
    floor = poses[level].z - solid(tower[level]).depth
    faces = {level - 1: top_face(tower[level - 1], poses[level - 1])} if level else {}
    faces[level] = base(tower[level], poses[level])
    return min(
        Bearing(_edge(a, b).depth((x, y)), level, die, ((*a, floor), (*b, floor)), (x, y, z))
        for die, face in faces.items()
        for a, b in _sides(face)
        if dist(a, b) > _POINT
    )


def weakest_joint(tower: Sequence[int], poses: Sequence[Pose]) -> Bearing:
    """The highest joint that cannot hold, or else the one with the least to spare."""
    bearings = [bearing(level, tower, poses) for level in range(len(tower))]
    return next((it for it in reversed(bearings) if it.margin < 0), min(bearings))


def _limits(shape: int, tower: Sequence[int], poses: Sequence[Pose]) -> list[Edge]:
    """Where a new die's centre keeps all that is above each joint over that joint."""
    limits = list(_edges(top_face(tower[-1], poses[-1])))
    for level in range(len(tower)):
        joint = base(tower[level], poses[level])
        if level:
            joint = _clip(joint, list(_edges(top_face(tower[level - 1], poses[level - 1]))))
        load = balance_point(tower[level:], poses[level:])
        # The new die may hang out as far as the weight of the others, in its own weights, allows.
        leverage = sum(solid(below).volume for below in tower[level:]) / solid(shape).volume
        limits += [e._replace(offset=e.offset - leverage * e.depth(load)) for e in _edges(joint)]
    return limits


def safe_region(shape: int, tower: Sequence[int], poses: Sequence[Pose]) -> Polygon:
    """On the table's axes. It is empty if the die cannot stand anywhere."""
    return _clip(_EVERYWHERE, _limits(shape, tower, poses))


def depth_in_safe_region(
    point: Point, shape: int, tower: Sequence[int], poses: Sequence[Pose]
) -> float:
    """How far a die's centre at this point could stray and still stand. Outside, it is negative."""
    return min(edge.depth(point) for edge in _limits(shape, tower, poses))


def careful_aim(shape: int, tower: Sequence[int], poses: Sequence[Pose]) -> Aim:
    """The point deepest in the safe region, and then the turn with the most overlap."""
    limits, top = _limits(shape, tower, poses), poses[-1]
    low, high, deepest = -50.0, 10.0, _EVERYWHERE
    while high - low > 0.01:
        middle = (low + high) / 2
        if region := _clip(deepest, limits, middle):
            low, deepest = middle, region
        else:
            high = middle
    x, y = fmean(point[0] for point in deepest), fmean(point[1] for point in deepest)
    support = list(_edges(top_face(tower[-1], top)))

    def overlap(turn: int) -> float:
        return round(_area(_clip(base(shape, Pose.level(x, y, 0, turn)), support)), 6)

    corners = len(solid(shape).faces[0])
    period = 360 if shape == 10 else 360 // corners
    return Aim(x - top.x, y - top.y, max(range(0, period, 6), key=overlap))
