"""`dicehall print`: a game as a PDF to print and play, and as pictures for virtual tabletops."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli import arguments
from dicehall.core.errors import BadInput, unknown
from dicehall.core.paper import Kit
from dicehall.core.registry import find_rules
from dicehall.core.words import counted
from dicehall.printing.allowances import Allowances, read_offset
from dicehall.printing.kits import count_cards, kit_of
from dicehall.printing.pages import PAPERS, offset_test, paginate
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
    bleed: Annotated[
        float, typer.Option(metavar="MM", help="Run each card's colour this far past its cut.")
    ] = 0,
    back_offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Move the backs so many mm right and down.")
    ] = "0,0",
    test_page: Annotated[
        bool, typer.Option("--test-page", help="Only a leaf for finding your printer's offset.")
    ] = False,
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
    allowances = Allowances(bleed, read_offset(back_offset))
    kit = kit_of(rules, *arguments.read_pack(game, pack, add), changed=changed)
    if test_page:
        kit, pages = Kit(kit.folder, ()), offset_test(size, allowances)
    else:
        pages = paginate(kit, size, backs=backs, allowances=allowances)
    typesetter = Typesetter(rules.title, kit, save_ink=save_ink)
    _write(out, typesetter.pdf(pages))
    folder = out.with_name(f"{out.stem}-png")
    files = pictures(kit, typesetter, bleed) if png else ()
    drawn = [_write(folder / name, data) for name, data in files]
    if missing := typesetter.missing_letters():
        shown = " ".join(missing)
        print(f"No font on this machine has {shown}, so they do not print.", file=sys.stderr)
    cards = count_cards(kit)
    if as_json:
        written = {"file": str(out), "pages": len(pages), "cards": cards}
        print(json.dumps({**written, "pictures": [str(path) for path in drawn]}))
        return
    contents = f", with {counted(cards, 'card')}" * bool(cards)
    print(f"Wrote {out}: {counted(len(pages), 'page')}{contents}. Print at actual size.")
    if test_page:
        print("Print it on both sides, flip on the long edge, and read it against a light.")
    elif not cards and allowances != Allowances():
        print("It has no cards, so the bleed and the backs' offset change nothing.")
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
