"""Stops the workers when one of them has waited too long for a bot."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from pathlib import Path
from pickle import UnpicklingError
from time import monotonic
from typing import Final

from dicehall.lab.journal import Status, read_game, running_bots
from dicehall.lab.playing import BotFailure

SECONDS_TO_IMPORT: Final = 30
"""On top of a move's time, since a bot may load a large library."""
_LONGEST_TICK: Final = 0.25
_SHORTEST_TICK: Final = 0.005


@contextmanager
def watching(folder: Path, seconds: float, kill_workers: Callable[[], None]) -> Iterator[None]:
    """Reads the workers' journals, and turns the pool that it breaks into a BotFailure."""
    is_done, failures = threading.Event(), list[BotFailure]()

    def watch() -> None:
        if failure := _first_overrun(folder, seconds, is_done):
            failures.append(failure)
            kill_workers()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except BrokenProcessPool:
        if failures:
            raise failures[0] from None
        # A pool ends all its workers when one dies, so only a lone one is known to be the cause.
        if len(list(folder.glob("*.status"))) == 1:
            for path, status in running_bots(folder).items():
                raise _failure(path, status, "brought its process down") from None
        raise
    finally:
        is_done.set()
        watcher.join()


def _first_overrun(folder: Path, seconds: float, is_done: threading.Event) -> BotFailure | None:
    tick = min(max(seconds / 20, _SHORTEST_TICK), _LONGEST_TICK)
    waited, then = dict[tuple[Path, Status], float](), monotonic()
    while not is_done.wait(tick):
        # A long gap means that the whole run was suspended, as by Ctrl+Z, which is no bot's fault.
        passed, then = min(monotonic() - then, 2 * tick), monotonic()
        waited = {it: waited.get(it, -passed) + passed for it in running_bots(folder).items()}
        for (path, status), spent in waited.items():
            limit = seconds + SECONDS_TO_IMPORT * status.is_importing
            if spent >= limit:
                task = "to import" if status.is_importing else "over a move"
                deed = f"took more than {limit:g} s {task}, and was stopped (see --move-seconds)"
                # If the bot answers at this very moment, its journal may be half written.
                with suppress(EOFError, UnpicklingError):
                    failure = _failure(path, status, deed)
                    if running_bots(folder).get(path) == status:
                        return failure
    return None


def _failure(path: Path, status: Status, deed: str) -> BotFailure:
    names, record = read_game(path)
    return BotFailure(names[status.seat], deed, record)
