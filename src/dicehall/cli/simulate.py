"""`dicehall simulate`: many games between bots."""

import json
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from dicehall.cli import arguments
from dicehall.cli.progress import games_in_play
from dicehall.cli.terminal import new_console
from dicehall.core.errors import BadInput
from dicehall.core.plain import Json
from dicehall.core.registry import find_rules
from dicehall.core.setup import check_bots_can_play, find_pack
from dicehall.lab.simulation import Simulation, summarise
from dicehall.lab.workers import WorkerPool


def simulate(
    game: arguments.GameName,
    bots: Annotated[
        str, typer.Option(help="One for each seat, with commas. module:Class is your own.")
    ] = "basic,basic",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: arguments.Seed = "0",
    option: arguments.Options = None,
    pack: arguments.PackPath = None,
    add: arguments.Expansions = None,
    jobs: arguments.Jobs = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game's record here.")
    ] = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Play many games between bots. Competitive games rotate the seats on each deal."""
    rules, names = find_rules(game), arguments.read_bots(game, bots)
    simulation = Simulation(
        game, names, seed, arguments.read_options(option), find_pack(rules, pack, add), records
    )
    check_bots_can_play(rules, simulation.new_game(0).record()["options"])
    if records:
        _make_room(records)
    results = []
    with games_in_play(records, games) as advance:
        for result in WorkerPool(jobs).run(simulation.play, range(games)):
            results.append(result)
            advance()
    summary = summarise(names, results)
    if as_json:
        print(json.dumps(summary))
    else:
        _show(summary)


def _make_room(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInput(f"Cannot write records in {folder}: {error.strerror}.") from error
    if any(folder.glob("game-*.json")):
        raise BadInput(f"{folder} already holds records. Choose another folder.")


def _show(summary: Json) -> None:
    table = Table("Bot", "Wins", "95% interval", "Mean score", "95% interval", box=box.SIMPLE_HEAD)
    for bot in summary["bots"]:
        scores = bot["mean_score_interval"]
        table.add_row(
            bot["name"],
            f"{bot['win_rate']:.1%}",
            "{:.1%} to {:.1%}".format(*bot["win_rate_interval"]),
            f"{bot['mean_score']:.1f}",
            "{:.1f} to {:.1f}".format(*scores) if scores else "",
        )
    console = new_console()
    console.print(table)
    console.print(f"{summary['games']} games, of {summary['mean_turns']:.1f} turns on average.")
