"""Adds the cards' pictures, and the time at which each pack was stored."""

import time

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "pictures",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.add_column("packs", sa.Column("saved", sa.Double))
    op.execute(sa.text("UPDATE packs SET saved = :now").bindparams(now=time.time()))
