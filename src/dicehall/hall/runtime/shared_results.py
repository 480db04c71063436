"""Slow results that are worked out once, however many ask, and whether or not they wait."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Final, Generic, TypeVar

T = TypeVar("T")
_MOST_KEPT: Final = 256


class SharedResults(Generic[T]):
    """Keeps the latest results by key. A failure is forgotten, so the next caller tries again."""

    def __init__(self) -> None:
        self._tasks: OrderedDict[str, asyncio.Task[T]] = OrderedDict()

    async def get(self, key: str, start: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Calls `start` unless this key's work is done or under way."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(start())
            self._tasks[key].add_done_callback(partial(self._forget_if_failed, key))
            if len(self._tasks) > _MOST_KEPT:
                self._tasks.popitem(last=False)
        self._tasks.move_to_end(key)
        return await asyncio.shield(self._tasks[key])

    async def stop(self) -> None:
        """Cancels the work that is still under way."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _forget_if_failed(self, key: str, task: asyncio.Task[T]) -> None:
        if task.cancelled() or task.exception():
            self._tasks.pop(key, None)
