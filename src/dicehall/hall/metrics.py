"""What the hall counts, for Prometheus."""

import os
from typing import Final

from prometheus_client import CollectorRegistry, Counter, Gauge, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
"""Where this variable is set, the processes of one server add up their counts."""


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self.tables = self._counter("tables", "Tables opened.")
        self.moves = self._counter("moves", "Moves and batches stored.")
        self.bot_moves = self._counter("bot_moves", "Those of them that bots made.")
        self.fallbacks = self._counter(
            "bot_fallbacks", "Bot turns that failed or ran late, and were played by the basic bot."
        )
        self.in_memory = self._gauge("tables_in_memory", "Tables cached, at the last poll.")
        self.sockets = self._gauge("sockets", "Sockets that follow a table.")

    def report(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        everyones = CollectorRegistry()
        MultiProcessCollector(everyones)
        return generate_latest(everyones)

    def _counter(self, name: str, meaning: str) -> Counter:
        return Counter(f"dicehall_{name}", meaning, registry=self._registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"dicehall_{name}", meaning, registry=self._registry, multiprocess_mode="sum")
