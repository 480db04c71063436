"""How far cards run past their cut, and how far their backs are moved. Lengths are in mm."""

import re
from dataclasses import dataclass
from typing import Final

from dicehall.core.errors import BadInput, quote

MOST_BLEED: Final = 10
MOST_OFFSET: Final = 10

_LENGTH: Final = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"


@dataclass(frozen=True, slots=True)
class Allowances:
    """What is allowed for a cutter and a printer that are not exact."""

    bleed: float = 0
    back_offset: tuple[float, float] = (0, 0)
    """To the right and down, for somebody who looks at the backs."""

    def __post_init__(self) -> None:
        if not 0 <= self.bleed <= MOST_BLEED:
            raise BadInput(f"The bleed is from 0 to {MOST_BLEED} mm, not {self.bleed:g}.")
        for shift in self.back_offset:
            if not abs(shift) <= MOST_OFFSET:
                raise BadInput(f"The backs can move up to {MOST_OFFSET} mm, not {shift:g}.")


def read_offset(text: str) -> tuple[float, float]:
    found = re.fullmatch(f"{_LENGTH},{_LENGTH}", text.replace("\N{MINUS SIGN}", "-"))
    if not found:
        raise BadInput(
            f"The backs' offset is the mm to the right and down, as in 1.5,-2, not {quote(text)}."
        )
    return float(found[1]), float(found[2])
