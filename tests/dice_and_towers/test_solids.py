"""T19: the shapes and their statics, against school geometry."""

import base64
from math import dist, sqrt

import pytest

from dicehall.games.dice_and_towers.physics import motion, statics
from dicehall.games.dice_and_towers.physics.poses import Aim, Pose, stacked
from dicehall.games.dice_and_towers.physics.solids import solid


@pytest.mark.parametrize(
    ("shape", "corners", "sides", "height"),
    [
        (4, 4, 3, 14.7),
        (6, 8, 4, 16),
        (8, 6, 3, 15),
        (10, 12, 4, 16),
        (12, 20, 5, 18),
        (20, 12, 3, 20),
    ],
)
def test_t19_each_die_rests_on_a_face_at_its_height(shape, corners, sides, height):
    die = solid(shape)
    levels = [round(z, 9) for _, _, z in die.corners]
    assert (len(die.faces), len(die.corners)) == (shape, corners)
    assert {len(face) for face in die.faces} == {sides}
    assert max(levels) - min(levels) == pytest.approx(height)
    assert levels.count(min(levels)) == sides
    assert levels.count(max(levels)) == (1 if shape == 4 else sides)


@pytest.mark.parametrize(
    ("shape", "cubes"),
    [
        (4, sqrt(2) / 12),
        (6, 1),
        (8, sqrt(2) / 3),
        (12, (15 + 7 * sqrt(5)) / 4),
        (20, 5 * (3 + sqrt(5)) / 12),
    ],
)
def test_a_regular_die_has_the_volume_that_its_edge_gives(shape, cubes):
    die = solid(shape)
    edge = dist(*(die.corners[index] for index in die.faces[0][:2]))
    assert die.volume == pytest.approx(cubes * edge**3)


def safe_span(offset):
    """Along x, where a cube may stand on two cubes, the upper moved by `offset`."""
    # A cube starts with a corner on the x axis, so these are turned square to it.
    poses = (Pose.level(0, 0, 8, 45), Pose.level(offset, 0, 24, 45))
    xs = [x for x, _ in statics.safe_region(6, (6, 6), poses)]
    return min(xs), max(xs)


def test_the_safe_region_allows_for_the_joints_below():
    assert safe_span(0) == pytest.approx((-8, 8))
    # The upper two balance on the edge at 8 when the new one is at 2 * 8 - 6.
    assert safe_span(6) == pytest.approx((-2, 10))


def test_the_careful_aim_leans_back_against_the_lean_and_lines_the_faces_up():
    poses = (Pose.level(0, 0, 8, 45), Pose.level(6, 0, 24, 45))
    aim = statics.careful_aim(6, (6, 6), poses)
    assert (aim.x, aim.y) == pytest.approx((-2, 0), abs=0.05)
    assert statics.careful_aim(6, (6,), stacked((6,), [])) == pytest.approx(Aim(), abs=0.05)


def test_a_motion_packs_as_documented():
    frames = [[Pose(0, 0, 8, 1, 0, 0, 0)], [Pose(-0.1, 0, 1.6, 1, 0, 0, 0)]]
    # Zigzagged: 0 0 160 2000 0 0 0, then 1 0 127 0 0 0 0.
    packed = [0, 0, 0xA0, 0x01, 0xD0, 0x0F, 0, 0, 0, 1, 0, 127, 0, 0, 0, 0]
    assert list(base64.b64decode(motion.pack(frames))) == packed
