"""`dicehall odds`: solves Dice & Towers."""

import json
from dataclasses import replace
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.core.errors import BadInput, quote
from dicehall.core.setup import find_pack, make_setup
from dicehall.games.dice_and_towers.engine.settings import Piece
from dicehall.games.dice_and_towers.engine.table import HouseRules
from dicehall.games.dice_and_towers.spec import RULES


def _row(what: str) -> typer.models.OptionInfo:
    help = f"The chance from 0 to 1 that {what} falls as die 1, 2 and so on. The last repeats."
    option: typer.models.OptionInfo = typer.Option(metavar="P,P,...", help=help)
    return option


def odds(
    steadiness: Annotated[str, typer.Option(help="steady, normal or shaky.")] = "normal",
    topple: Annotated[str | None, _row("a die")] = None,
    spire: Annotated[str | None, _row("a D4")] = None,
    banner: Annotated[str | None, typer.Option(metavar="P", help="The banner's chance.")] = None,
    supply: Annotated[
        str | None, typer.Option(metavar="N,N,N,N,N,N", help="Dice of each shape, from D4 to D20.")
    ] = None,
    no_repeat: Annotated[
        bool, typer.Option("--no-repeat", help="No die on its own shape.")
    ] = False,
    roll_first: Annotated[bool, typer.Option("--roll-first", help="Roll before placing.")] = False,
    pack: arguments.PackPath = None,
    add: arguments.Expansions = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Solve Dice & Towers: the best mean turn, and the best chance of passing 200."""
    from dicehall.games.dice_and_towers.coach import chances, towers

    given = {
        "steadiness": steadiness,
        "supply": supply,
        "no_repeat": no_repeat,
        "roll_first": roll_first,
    }
    setup = make_setup(RULES, 1, 0, given, find_pack(RULES, pack, add))
    house = HouseRules.from_options(setup.pack, setup.options, 1)
    hand, risks = house.steadiness[0], dict(house.settings.odds)
    rows: dict[Piece, tuple[str, str | None]] = {
        "die": ("--topple", topple),
        "spire": ("--spire", spire),
        "banner": ("--banner", banner),
    }
    for piece, (flag, text) in rows.items():
        if text is not None:
            risks[hand, piece] = _percentages(flag, text, several=piece != "banner")
    house = replace(house, settings=replace(house.settings, odds=risks))

    turn_score = chances.best_turn_score(house, hand)
    over_target = float(chances.solo(house, house.settings.turns).at(0))
    exact = towers.is_exact(house)
    if as_json:
        return print(
            json.dumps({"turn_score": turn_score, "over_200": over_target, "exact": exact})
        )
    digits = 6 if exact else 2
    print(f"Best mean score of a turn: {turn_score:.{digits}f}")
    print(f"Best chance of passing {house.settings.solo_target}: {over_target:.{digits}f}")
    most = towers.MOST_DICE_SOLVED_EXACTLY
    return print(
        "These are exact." if exact else f"These are a quick estimate, with over {most} dice."
    )


def _percentages(flag: str, text: str, several: bool) -> tuple[float, ...]:
    try:
        chances = [float(part) for part in text.split(",")]
    except ValueError:
        chances = []
    if (
        not chances
        or not all(0 <= chance <= 1 for chance in chances)
        or (chances[1:] and not several)
    ):
        wanted = "chances from 0 to 1, with commas" if several else "one chance from 0 to 1"
        raise BadInput(f"{flag} takes {wanted}, not {quote(text)}.")
    return tuple(chance * 100 for chance in chances)
