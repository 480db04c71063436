"""Reads a PDF back with PDFium, which shares no code with Typst. Lengths are in mm."""

import os
from pathlib import Path

import pypdfium2

from dicehall.core.registry import find_rules
from dicehall.printing.allowances import Allowances
from dicehall.printing.kits import kit_of
from dicehall.printing.pages import PAPERS, paginate
from dicehall.printing.typesetter import Typesetter

MM = 72 / 25.4


def printed(
    game, pack=None, paper="a4", changed=False, backs=True, save_ink=False, art=None, **allowed
):
    rules = find_rules(game)
    kit = kit_of(rules, pack or rules.packs.built_in(), art, changed=changed)
    pdf = Typesetter(rules.title, kit, save_ink=save_ink).pdf(
        paginate(kit, PAPERS[paper], backs=backs, allowances=Allowances(**allowed))
    )
    if folder := os.environ.get("DICEHALL_SCREENSHOTS"):
        test = os.environ["PYTEST_CURRENT_TEST"].split("::")[1].split()[0]
        Path(folder).mkdir(exist_ok=True)
        Path(folder, f"{test}.pdf").write_bytes(pdf)
    return pypdfium2.PdfDocument(pdf)


def squeezed(text):
    return "".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


def words(page):
    return squeezed(page.get_textpage().get_text_range())


def words_within(page, x, y, width, height):
    """Only the characters that lie wholly inside."""
    text, top = page.get_textpage(), page.get_height() / MM
    found = ""
    for index in range(text.count_chars()):
        left, low, right, high = (side / MM for side in text.get_charbox(index))
        if x <= left and right <= x + width and y <= top - high and top - low <= y + height:
            found += chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
    return squeezed(found)


def card(page, column, row, margin=2):
    """The words on one of nine cards of 63 by 88 mm, in the middle of the page."""
    width, height = (side / MM for side in page.get_size())
    x, y = (width - 189) / 2 + 63 * column, (height - 264) / 2 + 88 * row
    return words_within(page, x + margin, y + margin, 63 - 2 * margin, 88 - 2 * margin)
