"""`dicehall pack`: writes a game's cards out for editing, and checks them afterwards."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.core.errors import BadInput
from dicehall.core.packs import Remark
from dicehall.core.registry import find_rules
from dicehall.core.words import counted, listed
from dicehall.sheets.changes import changes
from dicehall.sheets.packs import Report, likeliest_games, pack_format
from dicehall.sheets.sources import Source, source_at

app = typer.Typer(
    help="Edit a game's cards in a spreadsheet.", no_args_is_help=True, rich_markup_mode=None
)


@app.command()
def export(
    game: arguments.GameName,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="An .xlsx, a .zip, or a folder for CSV files.")
    ],
    pack: arguments.PackPath = None,
    add: arguments.Expansions = None,
    force: Annotated[bool, typer.Option("--force", help="Write over what is there.")] = False,
    as_json: arguments.AsJson = False,
) -> None:
    """Write all of a game's cards and numbers, with where each came from."""
    from dicehall.sheets.export import write_pack

    packs, (cards, pictures) = pack_format(game), arguments.read_pack(game, pack, add)
    files = [str(file) for file in write_pack(packs, cards, path, force, pictures)]
    if as_json:
        print(json.dumps({"game": game, "fingerprint": cards.fingerprint, "files": files}))
    else:
        print(f"Wrote {listed(files)}. After editing, run `dicehall pack check` on {path}.")


@app.command()
def check(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A workbook, a CSV file, a folder or a zip."),
    ] = None,
    add: arguments.Expansions = None,
    game: Annotated[
        str | None, typer.Option(help="By default, the one that the sheets fit.")
    ] = None,
    as_json: arguments.AsJson = False,
) -> None:
    """List every problem in a pack or its expansions, with its place and a likely fix."""
    if not (paths := [*filter(None, [path]), *(add or ())]):
        raise BadInput("Name a pack to check, or an expansion with --add.")
    base = source_at(path) if path else None
    layers = [source_at(each) for each in add or ()]
    game = game or _game_of(base or layers[0], paths[0], is_expansion=not base)
    report = pack_format(game).load(base, layers)
    if base:
        report.notes += pack_format(game).borrowed(report.sheets)
    if as_json:
        print(json.dumps(_to_json(game, report)))
    else:
        for note in report.notes:
            print(f"Note: {note}")
    if report.pack is None:
        print(*report.problems, sep="\n", file=sys.stderr)
        has = "have" if paths[1:] else "has"
        raise BadInput(f"{listed(paths)} {has} {counted(len(report.problems), 'problem')}.")
    if not as_json:
        sheets = [
            f"{name} ({counted(len(report.pack.rows(name)), 'row')})" for name in report.sheets
        ]
        print(f"A good pack for {find_rules(game).title}, with {listed(sheets)}.")
        for change in changes(pack_format(game), report.pack) or ["Nothing is changed."]:
            print(f"  {change}")
        if report.pictures:
            print(f"It has {counted(len(report.pictures), 'picture')}.")
        print(f"Its fingerprint is {report.pack.fingerprint}.")


@app.command()
def icons(
    game: arguments.GameName,
    word: Annotated[str, typer.Argument(metavar="[WORD]", help="Only names that hold it.")] = "",
    as_json: arguments.AsJson = False,
) -> None:
    """List the names that a card's icon column may hold."""
    names = [name for sheet in pack_format(game).sheets.values() for name in sheet.icons()]
    if not names:
        raise BadInput(f"{find_rules(game).title} has no icons to choose from.")
    found = [name for name in names if word.lower() in name]
    print(json.dumps({"icons": found}) if as_json else "\n".join(found) or "No icon has that word.")


def _game_of(source: Source, path: Path, is_expansion: bool) -> str:
    first, *others = games = likeliest_games(source.grids, is_expansion)
    if not any(any(grid.readings) for grid in source.grids):
        raise BadInput(f"{path} is empty.")
    if others:
        raise BadInput(
            f"Cannot tell which game {path} is for, from its header and names. To see what it "
            f"lacks, add --game with {listed(games, 'or')}."
        )
    return first


def _to_json(game: str, report: Report) -> dict[str, object]:
    def plain(remarks: list[Remark]) -> list[object]:
        return [asdict(remark) for remark in remarks]

    return {
        "game": game,
        "fingerprint": report.pack and report.pack.fingerprint,
        "sheets": report.sheets,
        "expansions": [expansion.name for expansion in report.expansions],
        "pictures": sorted(report.pictures),
        "changes": changes(pack_format(game), report.pack) if report.pack else [],
        "problems": plain(report.problems),
        "notes": plain(report.notes),
    }
