"""`dicehall replay`: checks a record and tells its story."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.cli.terminal import new_console, show_events
from dicehall.core.board import waiting_for
from dicehall.core.words import player


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: arguments.AsJson = False,
) -> None:
    """Check a record move by move, and tell its story."""
    game = arguments.read_record(file)
    outcome = game.outcome
    if as_json:
        summary = {
            "game": game.name,
            "finished": outcome is not None,
            "scores": outcome and outcome.scores,
            "winners": outcome and outcome.winners,
            "reason": outcome and outcome.reason,
        }
        return print(json.dumps(summary))
    console = new_console()
    show_events(console, game.events(None))
    if outcome is None:
        return console.print(f"The game is unfinished. {waiting_for(game.to_move)}")
    scores = (f"{player(seat)} {score}" for seat, score in enumerate(outcome.scores))
    return console.print(f"Scores: {', '.join(scores)}.")
