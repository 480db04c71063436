"""Shows how far a run of games has got, and what stopped it."""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import typer
from rich.progress import Progress

from dicehall.cli.terminal import new_console
from dicehall.lab.simulation import BotFailure


@contextmanager
def games_in_play(folder: Path | None, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Gives a function that moves the bar on. The record of a bot's failure goes in `folder`."""
    console = new_console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            yield partial(bar.advance, bar.add_task("Playing", total=total, completed=done))
    except BotFailure as failure:
        name, trace, record = failure.args
        with tempfile.NamedTemporaryFile(
            "w", prefix="failed-", suffix=".json", dir=folder, delete=False
        ) as file:
            json.dump(record, file)
        cause = f"{trace}\nThe bot {name} failed. The record so far is in {file.name}"
    except BrokenProcessPool:
        cause = "A process died in the middle of a game. Look for why with --jobs 1."
    else:
        return
    print(cause, file=sys.stderr)
    raise typer.Exit(1)
