"""Limits on sizes and rates. Each can be set in the environment, as DICEHALL_ and its name."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, fields

from dicehall.core.errors import BadInput, quote
from dicehall.core.words import whole_number
from dicehall.hall.errors import TooFast

_MINUTE = 60


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int = 65_536
    nesting: int = 16
    record_bytes: int = 5_000_000
    record_moves: int = 10_000
    pack_bytes: int = 2_000_000
    pack_seconds: int = 60
    name_length: int = 40
    people_per_table: int = 24
    sockets_per_table: int = 100
    log_entries: int = 10_000
    tables: int = 1_000_000
    chat_length: int = 300
    chat_lines: int = 5000
    undos_per_table: int = 200
    batch_moves: int = 100
    tables_per_minute: int = 300
    records_per_minute: int = 20
    packs_per_minute: int = 30
    changes_per_minute: int = 120
    moments_per_minute: int = 3000
    talk_per_minute: int = 60
    hints_per_minute: int = 120
    signals_per_minute: int = 1500
    messages_per_minute: int = 3000
    tables_in_memory: int = 2000
    idle_seconds: int = 600
    queued_work: int = 64
    bot_seconds: int = 10
    job_seconds: int = 30
    ambush_milliseconds: int = 400
    stand_in_milliseconds: int = 1500
    tick_milliseconds: int = 500
    poll_milliseconds: int = 5000
    heartbeat_seconds: int = 10

    @staticmethod
    def from_environment(environment: Mapping[str, str]) -> Limits:
        chosen = {}
        for field in fields(Limits):
            name = f"DICEHALL_{field.name.upper()}"
            if name in environment:
                value = whole_number(environment[name].strip())
                if value is None or value < 1:
                    found = quote(environment[name])
                    raise BadInput(f"{name} must be a whole number above 0, not {found}.")
                chosen[field.name] = value
        return Limits(**chosen)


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
