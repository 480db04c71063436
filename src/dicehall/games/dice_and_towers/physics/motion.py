"""Packs the frames of a fall into a short string, which the client unpacks to play it back.

A frame has seven whole numbers for each piece: its centre in tenths of a millimetre, and its
quaternion in thousandths. Each is stored as its change since the last frame, zigzagged to be
positive, in groups of seven bits with the lowest first. The bytes are then in base64.
"""

import base64
from collections.abc import Iterable, Sequence
from typing import Final

from dicehall.games.dice_and_towers.physics.poses import Pose

FRAMES_PER_SECOND: Final = 50
_SCALES: Final = (10, 10, 10, 1000, 1000, 1000, 1000)


def pack(frames: Iterable[Sequence[Pose]]) -> str:
    packed = bytearray()
    last: list[int] = []
    for frame in frames:
        numbers = [
            round(v * scale) for pose in frame for v, scale in zip(pose, _SCALES, strict=True)
        ]
        for number, before in zip(numbers, last or [0] * len(numbers), strict=True):
            change = number - before
            zigzag = 2 * change if change >= 0 else -2 * change - 1
            while zigzag >= 0x80:
                packed.append(zigzag & 0x7F | 0x80)
                zigzag >>= 7
            packed.append(zigzag)
        last = numbers
    return base64.b64encode(packed).decode()
