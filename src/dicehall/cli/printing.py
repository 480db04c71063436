"""`dicehall print`: a game as a PDF to print and play, and as pictures for virtual tabletops."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.core.errors import BadInput, unknown
from dicehall.core.registry import find_rules
from dicehall.core.setup import find_pack
from dicehall.core.words import counted
from dicehall.printing.kits import count_cards, kit_of
from dicehall.printing.pages import PAPERS, paginate
from dicehall.printing.pictures import pictures
from dicehall.printing.typesetter import Typesetter


def print_game(
    game: arguments.GameName,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write the PDF.")],
    pack: arguments.PackPath = None,
    add: arguments.Expansions = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Outlines on white.")] = False,
    backs: Annotated[bool, typer.Option(help="Follow each page of cards with its backs.")] = True,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only what differs from the built-in game.")
    ] = False,
    png: Annotated[
        bool, typer.Option("--png", help="Also write pictures, in the folder FILE-png.")
    ] = False,
    as_json: arguments.AsJson = False,
) -> None:
    """Set a game's cards, sheets and rules as a PDF to print and play."""
    rules = find_rules(game)
    size = next((size for name, size in PAPERS.items() if name == paper.lower()), None)
    if size is None:
        raise BadInput(unknown("paper", paper, PAPERS))
    if out.suffix.lower() != ".pdf":
        raise BadInput(f"--out names the PDF to write, so it ends in .pdf, and {out} does not.")
    kit = kit_of(rules, find_pack(rules, pack, add), changed=changed)
    typesetter, pages = (
        Typesetter(rules.title, kit, save_ink=save_ink),
        paginate(kit, size, backs=backs),
    )
    _write(out, typesetter.pdf(pages))
    folder = out.with_name(f"{out.stem}-png")
    drawn = [_write(folder / name, data) for name, data in pictures(kit, typesetter)] if png else []
    if missing := typesetter.missing_letters():
        shown = " ".join(missing[:20])
        print(f"No font on this machine has {shown}, so they print as boxes.", file=sys.stderr)
    cards = count_cards(kit)
    if as_json:
        written = {"file": str(out), "pages": len(pages), "cards": cards}
        print(json.dumps({**written, "pictures": [str(path) for path in drawn]}))
        return
    contents = f", with {counted(cards, 'card')}" * bool(cards)
    print(f"Wrote {out}: {counted(len(pages), 'page')}{contents}. Print at actual size.")
    if two_sided := [n for n, page in enumerate(pages) if page.side == "backs"]:
        print(f"From page {two_sided[0]}, print on both sides and flip on the long edge.")
    if drawn:
        print(f"Wrote {counted(len(drawn), 'picture')} in {folder}.")


def _write(path: Path, content: bytes) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
    return path
