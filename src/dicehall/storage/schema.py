"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    # The key settles a race between processes: only one entry can be a table's next.
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    # When a bot or a clock is next due, so that the hall need not read any other table.
    Column("due", Double),
    Column("changed", Double, nullable=False),
    # For a finished attempt at a shared deal.
    Column("deal", Text),
    Column("result", Text),
    Index("tables_due", "due"),
    Index("tables_deal", "deal", "changed"),
)

packs = Table(
    "packs",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("body", Text, nullable=False),
    # When it was last uploaded, or else first played with.
    Column("saved", Double),
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", Text, primary_key=True),
    Column("saved", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("person", Integer, nullable=False),
    Column("id", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("chat_id", "table_id", "person", "id", unique=True),
)

deals = Table(
    "deals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
)

# One row. The hall's own time is `beat - lost`, or 0 while `beat` is NULL.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat", Double),
    Column("lost", Double, nullable=False),
)
