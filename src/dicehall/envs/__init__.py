"""The games as PettingZoo and Gymnasium environments. docs/agents.md describes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicehall.core.extras import need_extra

if TYPE_CHECKING:
    from dicehall.envs.environment import Environment
    from dicehall.envs.single_agent import SingleAgent

__all__ = ["env", "single"]


def env(
    game: str, players: int = 2, render_mode: str | None = None, **options: object
) -> Environment:
    """An AEC environment. Further keywords are as for `dicehall.new_game`."""
    need_extra("agents", "dicehall.envs", "pettingzoo")
    from dicehall.envs.environment import Environment

    return Environment(game, players, render_mode, options)


def single(
    game: str,
    opponent: str = "basic",
    *,
    players: int = 2,
    seat: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> SingleAgent:
    """A Gymnasium environment for one agent, with the named bot in every other seat.

    With no `seat`, each deal picks one. Further keywords are as for `dicehall.new_game`.
    """
    need_extra("agents", "dicehall.envs", "pettingzoo")
    from dicehall.envs.single_agent import SingleAgent

    return SingleAgent(game, opponent, players, seat, render_mode, options)
