"""`dicehall print`, run as a user runs it."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from tests.printing.proofs import words
from tests.test_cli import as_json, run

pytestmark = pytest.mark.slow
HEADER = "name,deck,copies,classes,cost,atk,def,keywords,abilities\n"


def test_a_sheet_of_cards_becomes_a_pdf_and_pictures_for_a_tabletop(tmp_path):
    rows = "../Ogre,Mercenaries,60,Knight,3,2,2,,\nOgre!,Mercenaries,10,Knight,9,9,9,,\n"
    (tmp_path / "cards.csv").write_text(HEADER + rows)
    out = tmp_path / "new" / "mine.pdf"
    flags = ("--pack", tmp_path / "cards.csv", "--changed", "--png", "--paper", "Letter")
    result = as_json("print", "dice-mage", "--out", out, *flags)
    assert (result["cards"], result["pages"]) == (70, 16)
    assert "../Ogre" in words(pypdfium2.PdfDocument(out)[0])

    folder = tmp_path / "new" / "mine-png"
    pictures = {str(p.relative_to(folder)): Image.open(p) for p in folder.rglob("*.png")}
    assert len(result["pictures"]) == len(pictures)
    assert {name: picture.size for name, picture in pictures.items()} == {
        "mercenaries/back.png": (756, 1056),
        "mercenaries/ogre.png": (756, 1056),
        "mercenaries/ogre_.png": (756, 1056),
        "mercenaries-1-10x7-69-cards.png": (3780, 3696),
        "mercenaries-2-10x7-1-cards.png": (3780, 3696),
    }

    def likest(column, row):
        corner = (378 * column, 528 * row, 378 * (column + 1), 528 * (row + 1))
        cell = np.asarray(pictures["mercenaries-1-10x7-69-cards.png"].crop(corner), float)
        singles = {name: p.reduce(2) for name, p in pictures.items() if "/" in name}
        return min(singles, key=lambda name: abs(cell - singles[name]).mean()).split("/")[1]

    assert [likest(9, 5), likest(0, 6), likest(9, 6)] == ["ogre.png", "ogre_.png", "back.png"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--out", "a.pdf", "--paper", "a5"), "a5"),
        (("--out", "a.pdf", "--bleed", "2", "--back-offset", "-11,0"), "up to 10 mm, not -11"),
        (("--out", "cards.csv"), "ends in .pdf"),
        (("--out", "cards.csv/a.pdf"), "Cannot write"),
        (("--out", "a.pdf", "--changed"), "Nothing printed differs"),
    ],
)
def test_a_mistake_gets_a_short_message(tmp_path, flags, message):
    (tmp_path / "cards.csv").write_text("mine")
    done = run("print", "dice-and-towers", *flags, cwd=tmp_path)
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert (tmp_path / "cards.csv").read_text() == "mine"
