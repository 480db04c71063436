"""Counts requests against the limits per minute."""

import math
import time
from collections.abc import Callable, Hashable
from typing import Final

from dicehall.hall.table.errors import TooFast
from dicehall.hall.table.limits import Limits

_MINUTE: Final = 60


class Rate:
    """Allows each key so many a minute, all at once if it likes. None allows any number."""

    def __init__(
        self, per_minute: int | None, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_minute = per_minute
        self._what = what
        self._clock = clock
        self._until = -math.inf
        self._spent: dict[Hashable, int] = {}

    def spend(self, key: Hashable, count: int = 1) -> None:
        """Counts a use by this key, or raises TooFast."""
        if self._per_minute is None or not count:
            return
        if (now := self._clock()) >= self._until:
            self._until, self._spent = now + _MINUTE, {}
        if self._spent.get(key, 0) + count > self._per_minute:
            raise TooFast(
                f"That is more than {self._per_minute} {self._what} a minute. Wait a bit."
            )
        self._spent[key] = self._spent.get(key, 0) + count


class Rates:
    """One `Rate` for each kind of request. With `are_kept` false, none refuses anything."""

    def __init__(self, limits: Limits, are_kept: bool) -> None:
        def rate(per_minute: int, what: str) -> Rate:
            return Rate(per_minute if are_kept else None, what)

        self.tables = rate(limits.tables_per_minute, "new tables")
        self.changes = rate(limits.changes_per_minute, "changes")
        self.talk = rate(limits.talk_per_minute, "messages")
        self.messages = rate(limits.messages_per_minute, "messages other than moves")
        self.signals = rate(limits.signals_per_minute, "signals")
        self.hints = rate(limits.hints_per_minute, "hints")
        self.moments = rate(limits.moments_per_minute, "moments")
        self.records = rate(limits.records_per_minute, "records")
        self.packs = rate(limits.packs_per_minute, "packs")
        self.pictures = rate(limits.pictures_per_minute, "pictures")
        self.drafts = rate(limits.drafts_per_minute, "checks of edited cards")
