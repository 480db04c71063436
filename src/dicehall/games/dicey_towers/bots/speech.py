"""H44 and H45: says a square in the phrasebook's words, and reads such a clue."""

from collections.abc import Collection, Sequence
from typing import Final

from dicehall.games.dicey_towers.clues import stem
from dicehall.games.dicey_towers.hotel import AREA_OF, ROOM_WISHES, TABLE_WISHES, UNITS, Squares
from dicehall.games.dicey_towers.phrasebook import (
    AREA_WORDS,
    PHRASEBOOK_WORDS,
    SQUARE_WORDS,
    UNIT_WORDS,
)

_AREAS: Final = {word: area for area, words in AREA_WORDS.items() for word in words}
_NUMBERS: Final = {word: number for number, words in UNIT_WORDS.items() for word in words}
_SPOTS: Final = {word: spot for spot, words in SQUARE_WORDS.items() for word in words} | {"0": "0"}
_WISHED: Final = {wish: [f"R{n}" for n in at] for wish, at in ROOM_WISHES.items()} | {
    wish: [f"T{n}" for n in at] for wish, at in TABLE_WISHES.items()
}
_WISHED["stair"] = _WISHED["stairs"]
_KNOWN: Final = PHRASEBOOK_WORDS.union(_WISHED)
_CORNERS: Final = {"a": "nw", "b": "ne", "c": "sw", "d": "se"}
# Words that hint at an area as well as naming a square.
_NATIVE: Final = {"tag": "checkin", "centre": "dining", "coaster": "bar"}
_COMPASS: Final = ("north", "east", "south", "west")


def say(square: str, limit: int, crossed: Collection[str], squares: Squares) -> list[str] | None:
    """The clue for a square, or None if the words allowed would point somewhere else."""
    area, spot = AREA_OF[square], square[-1]
    parts: list[Sequence[str]] = [AREA_WORDS[area], UNIT_WORDS[int(square[1])]]
    if limit < 2:
        return None
    if area == "rooms":
        parts = [*parts, [spot]][-limit:]
    elif not spot.isdigit() or spot == "0":
        native = [word for word, home in _NATIVE.items() if home == area and spot == "0"]
        plain = [word for word in SQUARE_WORDS[spot] if word not in _NATIVE]
        parts = [*parts, native + sorted(plain, key=lambda word: word not in _COMPASS)][-limit:]
    elif limit > 2:
        parts.append(UNIT_WORDS[int(spot)])
    elif any(f"{square[:3]}{below}" not in squares for below in range(1, int(spot))):
        # With no square named, the reader takes the lowest empty one.
        return None
    # A pack of other cards may cross out every synonym.
    words = [next((word for word in part if not stem(word, crossed)), "") for part in parts]
    return words if all(words) else None


class Reading:
    """What a clue says about where its die should go. Unknown words are ignored."""

    def __init__(self, words: Sequence[str]) -> None:
        known = [stem(word, _KNOWN) or word for word in words]
        self.areas = {_AREAS[word] for word in known if word in _AREAS}
        if len(self.areas) > 1:
            # As in "dining room" or "table two room number".
            self.areas.discard("rooms")
        self.numbers = [_NUMBERS[word] for word in known if word in _NUMBERS]
        self.spots = {_SPOTS[word] for word in known if word in _SPOTS}
        self.wished = [_WISHED[word] for word in known if word in _WISHED]
        self.hinted = {_NATIVE[word] for word in known if word in _NATIVE}
        if known and known[-1] in _CORNERS:
            self.spots |= set(_CORNERS[known[-1]])
            self.areas = self.areas or {"rooms"}
        elif len(self.spots) == 1 and any(word in _COMPASS for word in known):
            self.hinted.add("dining")

    @property
    def is_junk(self) -> bool:
        return self.areas <= {"closet"} and not (self.numbers or self.spots or self.wished)

    def fit(self, square: str) -> float:
        """Below zero where the square goes against the clue."""
        area, unit = AREA_OF[square], square[:2]
        fit = 0.0
        if self.areas:
            fit += 4 if area in self.areas else -20
        if self.hinted and not self.areas:
            fit += 2 if area in self.hinted else -20
        if self.numbers:
            fit += 4 if int(unit[1]) == self.numbers[0] else -20
        elif self.wished:
            fit += 2 if all(unit in units for units in self.wished) else -20
        return fit + self._spot_fit(square)

    def _spot_fit(self, square: str) -> float:
        area, spot = AREA_OF[square], square[-1]
        if area == "rooms":
            names = set(_CORNERS[spot])
        elif area == "closet":
            names = {("w", "middle", "e")[int(spot) - 1], ("n", "middle", "s")[int(square[1]) - 1]}
        elif area == "dining":
            names = {spot, "middle"} if spot == "0" else {spot}
        else:
            top = UNITS[square[:2]][-1][-1]
            names = {{"0": "0", "1": "s", top: "n"}.get(spot, "middle")}
        if self.numbers[1:] and area in ("checkin", "bar", "closet"):
            return 2 if spot == str(self.numbers[1]) else -12
        if self.spots:
            # A lone direction names a whole seat, but only half of a room's corner.
            return (2.5 if area == "dining" else 2) if self.spots <= names else -12
        if spot == "0":
            return -3 if area == "dining" else -12
        return -0.1 * int(spot) if spot.isdigit() else -0.1
