"""Adds the chat, shared deals, and the hall's own time."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "chat",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("person", sa.Integer, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("chat_id", "chat", ["table_id", "person", "id"], unique=True)
    op.create_table(
        "deals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
    )
    op.add_column("tables", sa.Column("deal", sa.Text))
    op.add_column("tables", sa.Column("result", sa.Text))
    op.create_index("tables_deal", "tables", ["deal", "changed"])
    pulse = op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat", sa.Double),
        sa.Column("lost", sa.Double, nullable=False),
    )
    op.bulk_insert(pulse, [{"id": 1, "beat": None, "lost": 0}])
