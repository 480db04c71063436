"""Runs slow work in other processes, so that the event loop never waits for it.

AnyIO starts each worker as a fresh interpreter that inherits no socket, and kills one whose
work is cancelled.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from anyio import CapacityLimiter, fail_after, to_process

T = TypeVar("T")


class Lane:
    """A bounded share of the workers. Work in one lane never queues behind another's."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._queue = CapacityLimiter(os.cpu_count() or 1)

    async def run(self, work: Callable[[], T]) -> T:
        """Raises TimeoutError if the work, waiting included, takes too long."""
        with fail_after(self._seconds):
            return await to_process.run_sync(
                _in_worker, work, os.getpid(), sys.path, cancellable=True, limiter=self._queue
            )


def _in_worker(work: Callable[[], T], parent: int, path: list[str]) -> T:
    # A user's bot is found where the hall found it.
    sys.path[:] = path
    _exit_with(parent)
    try:
        return work()
    except (SystemExit, KeyboardInterrupt) as error:
        # Raised again in the hall, these would stop every table.
        raise RuntimeError(f"The work ended with {error!r}.") from error


@cache
def _exit_with(parent: int) -> None:
    """An idle worker notices that its parent is gone. A busy one has to be told."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
