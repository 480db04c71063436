"""The games as PettingZoo environments. docs/agents.md describes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicehall.core.extras import need_extra

if TYPE_CHECKING:
    from dicehall.envs.environment import Environment

__all__ = ["env"]


def env(
    game: str, players: int = 2, render_mode: str | None = None, **options: object
) -> Environment:
    """An AEC environment. Further keywords are as for `dicehall.new_game`."""
    need_extra("agents", "dicehall.envs", "pettingzoo")
    from dicehall.envs.environment import Environment

    return Environment(game, players, render_mode, options)
