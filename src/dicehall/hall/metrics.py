"""What the hall counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        self.tables = Counter("dicehall_tables", "Tables opened.", registry=registry)
        self.moves = Counter("dicehall_moves", "Moves and batches stored.", registry=registry)
        self.fallbacks = Counter(
            "dicehall_bot_fallbacks",
            "Bot turns that failed or ran late, and were played by the basic bot.",
            registry=registry,
        )
        self.in_memory = Gauge("dicehall_tables_in_memory", "Tables cached.", registry=registry)
