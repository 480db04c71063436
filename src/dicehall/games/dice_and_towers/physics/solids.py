"""T19 and T22: the six dice and the banner, each at rest with its centre of mass at the origin."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise, product
from math import atan2, cos, dist, hypot, pi, radians, sin, sqrt
from typing import Final, TypeAlias

Vector: TypeAlias = tuple[float, float, float]

HEIGHTS: Final = {4: 14.7, 6: 16.0, 8: 15.0, 10: 16.0, 12: 18.0, 20: 20.0}
_GOLDEN: Final = (1 + sqrt(5)) / 2
_FLAT: Final = 1e-6


@dataclass(frozen=True, slots=True)
class Solid:
    corners: tuple[Vector, ...]
    faces: tuple[tuple[int, ...], ...]
    """Corners by index, anticlockwise from outside. The lowest face is first, the highest last."""
    volume: float

    @property
    def depth(self) -> float:
        """How far its base lies below its centre."""
        return -min(z for _, _, z in self.corners)


@dataclass(frozen=True, slots=True)
class Plank:
    """A box of the banner, turned about the vertical."""

    centre: Vector
    size: Vector
    turn: float


BANNER: Final = (
    *(
        Plank((4 * cos(radians(turn)), 4 * sin(radians(turn)), 0), (1, 14, 3), turn)
        for turn in (60, 180, 300)
    ),
    Plank((12, 0, 1.5), (8, 0.2, 6), 0),
)
"""Three walls round the origin, and the flag on the corner that points along x."""
BANNER_DEPTH: Final = 1.5


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _minus(a: Vector, b: Vector) -> Vector:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def _scaled(a: Vector, factor: float) -> Vector:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def _unit(a: Vector) -> Vector:
    return _scaled(a, 1 / hypot(*a))


def _cycled(a: float, b: float) -> list[Vector]:
    """(0, ±a, ±b) with its coordinates rotated every way."""
    signed = product((a, -a), (b, -b))
    return list(
        dict.fromkeys(c for p, q in signed for c in ((0.0, p, q), (p, q, 0.0), (q, 0.0, p)))
    )


def _corners(shape: int) -> list[Vector]:
    cube: list[Vector] = [(x, y, z) for x, y, z in product((1.0, -1.0), repeat=3)]
    if shape == 10:
        # This zigzag makes each kite flat. The tips are as far out as the rim, like a real D10's.
        zigzag = (1 - cos(pi / 5)) / (1 + cos(pi / 5))
        rim = [(cos(n * pi / 5), sin(n * pi / 5), zigzag * (-1) ** n) for n in range(10)]
        return [(0, 0, 1), (0, 0, -1), *rim]
    return {
        4: [corner for corner in cube if corner[0] * corner[1] * corner[2] > 0],
        6: cube,
        8: _cycled(0, 1),
        12: cube + _cycled(1 / _GOLDEN, _GOLDEN),
        20: _cycled(1, _GOLDEN),
    }[shape]


def _hull(corners: list[Vector]) -> dict[tuple[int, ...], Vector]:
    """Each face with its outward normal, found as the planes that have no corner beyond them."""
    faces: dict[tuple[int, ...], Vector] = {}
    for a, b, c in combinations(corners, 3):
        normal = _unit(cross(_minus(b, a), _minus(c, a)))
        normal = normal if dot(normal, a) > 0 else _scaled(normal, -1)
        beyond = [dot(normal, _minus(corner, a)) for corner in corners]
        if max(beyond) < _FLAT:
            faces[tuple(index for index, far in enumerate(beyond) if far > -_FLAT)] = normal
    return faces


def _axes(corners: list[Vector], face: tuple[int, ...], up: Vector) -> tuple[Vector, Vector]:
    """Level axes for a face: x points to its sharpest corner."""
    ring = [corners[index] for index in face]
    tip = max(ring, key=lambda corner: round(sum(dist(corner, other) for other in ring), 6))
    across = _unit(cross(up, tip))
    return cross(across, up), across


@cache
def solid(shape: int) -> Solid:
    corners = _corners(shape)
    hull = _hull(corners)
    base, down = next(iter(hull.items()))
    up = _scaled(down, -1)
    x_axis, y_axis = _axes(corners, base, up)
    heights = [dot(corner, up) for corner in corners]
    scale = HEIGHTS[shape] / (max(heights) - min(heights))
    faces, volume = [], 0.0
    for face, normal in sorted(hull.items(), key=lambda item: round(dot(item[1], up), 6)):
        u, v = _axes(corners, face, normal)
        ring = sorted(face, key=lambda index: atan2(dot(corners[index], v), dot(corners[index], u)))
        faces.append(tuple(ring))
        for b, c in pairwise(ring[1:]):
            volume += dot(corners[ring[0]], cross(corners[b], corners[c])) / 6 * scale**3
    rested = [_scaled((dot(c, x_axis), dot(c, y_axis), dot(c, up)), scale) for c in corners]
    return Solid(tuple(rested), tuple(faces), volume)
