"""`dicehall replay`: checks a record and tells its story."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.cli.terminal import new_console, show_events
from dicehall.core.board import waiting_for
from dicehall.core.words import listed, player

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: arguments.AsJson = False,
) -> None:
    """Check a record move by move, and tell its story."""
    game, names = arguments.read_record(file)
    outcome = game.outcome
    if as_json:
        summary = {
            "game": game.name,
            "finished": outcome is not None,
            "scores": outcome and outcome.scores,
            "winners": outcome and outcome.winners,
            "reason": outcome and outcome.reason,
            **({"names": names} if names else {}),
        }
        return print(json.dumps(summary))
    console = new_console()
    if expansions := game.record().get("expansions"):
        console.print(f"With {listed(expansions)}.")
    show_events(console, [{**e, "text": _with_names(e["text"], names)} for e in game.events(None)])
    if outcome is None:
        ending = f"The game is unfinished. {waiting_for(game.to_move)}"
    else:
        scores = (f"{player(seat)} {score}" for seat, score in enumerate(outcome.scores))
        ending = f"Scores: {', '.join(scores)}."
    return console.print(_with_names(ending, names))


def _with_names(text: str, names: list[str]) -> str:
    """Puts names in place of `Player 1` and so on, less the characters that steer a terminal."""
    shown = {player(seat): _CONTROL.sub(" ", name).strip() for seat, name in enumerate(names)}
    return re.sub(r"Player \d+", lambda found: shown.get(found[0]) or found[0], text)
