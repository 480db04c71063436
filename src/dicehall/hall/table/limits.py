"""Limits on sizes and rates. Each can be set in the environment, as DICEHALL_ and its name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields

from dicehall.core.errors import BadInput, quote
from dicehall.core.words import whole_number


@dataclass(frozen=True, slots=True)
class Limits:
    """docs/hosting.md says what each one limits."""

    body_bytes: int = 65_536
    nesting: int = 16
    record_bytes: int = 5_000_000
    record_moves: int = 10_000
    pack_bytes: int = 2_000_000
    draft_bytes: int = 500_000
    zip_bytes: int = 40_000_000
    picture_bytes: int = 20_000_000
    pictures: int = 10_000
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
    pictures_per_minute: int = 60
    drafts_per_minute: int = 300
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
    review_seconds: int = 60
    host_away_seconds: int = 60
    ambush_milliseconds: int = 400
    stand_in_milliseconds: int = 1500
    tick_milliseconds: int = 500
    poll_milliseconds: int = 5000
    heartbeat_seconds: int = 10
    tunnel_seconds: int = 90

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
