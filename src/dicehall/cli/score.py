"""`dicehall score`: scores a board that was played on paper."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.cli.terminal import new_console, show_board
from dicehall.core.errors import BadInput
from dicehall.core.registry import find_rules
from dicehall.core.setup import find_pack
from dicehall.sheets.text import read_text


def score(
    game: arguments.GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A finished board, as text.")],
    pack: arguments.PackPath = None,
    add: arguments.Expansions = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Score a finished board, with the reason for every miss."""
    rules = find_rules(game)
    if rules.tools.score_board is None:
        raise BadInput(f"{rules.title} has no board to score.")
    text, cards = read_text(file, arguments.MAX_POSITION_BYTES), find_pack(rules, pack, add)
    try:
        figures, board = rules.tools.score_board(text, cards)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    if as_json:
        print(json.dumps(figures))
    else:
        show_board(new_console(), board, {})
