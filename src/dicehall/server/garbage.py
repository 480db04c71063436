"""Collects garbage by the clock, in small pieces, since every collection stops every table.

Python collects when the number of objects has grown. A move replaces as many as it makes, so that
comes seldom, and then has every game's newest position to go through at once.
"""

import gc
import threading
import time
from itertools import count
from typing import Final

_SECONDS: Final = 0.5
_YOUNG_PER_FULL: Final = 120


def collect_steadily() -> None:
    def collect() -> None:
        for number in count(1):
            time.sleep(_SECONDS)
            gc.collect(1 if number % _YOUNG_PER_FULL else 2)

    # The libraries never go away, so no collection need look at them.
    gc.freeze()
    gc.disable()
    threading.Thread(target=collect, daemon=True).start()
