# /// script
# dependencies = ["fonttools[woff]"]
# ///
"""Turns the client's web fonts into the TrueType files that Typst and Matplotlib can read.

Run it with `uv run scripts/make_fonts.py` after the client's fonts change.
"""

from io import BytesIO
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).parent.parent
INTER = ROOT / "web/node_modules/@fontsource-variable/inter"
CINZEL = ROOT / "web/node_modules/@fontsource/cinzel"
FONTS = ROOT / "src/dicehall/printing/fonts"
SCRIPTS = ("latin", "latin-ext", "vietnamese", "greek", "cyrillic")


def static_part(path: Path, weight: int) -> BytesIO:
    font = TTFont(path)
    if "fvar" in font:
        font = instantiateVariableFont(font, {"wght": weight}, updateFontNames=True)
    # Without ligatures, `->` in a card's name stays two characters.
    trimmer = Subsetter(Options(layout_features=["kern", "mark", "tnum"], name_IDs=["*"]))
    trimmer.populate(unicodes=font.getBestCmap())
    trimmer.subset(font)
    font.flavor = None
    font.save(part := BytesIO())
    return part


def main() -> None:
    for name, weight, slant in (
        ("Inter-Regular", 400, "normal"),
        ("Inter-Bold", 700, "normal"),
        ("Inter-Italic", 400, "italic"),
    ):
        files = [INTER / f"files/inter-{script}-wght-{slant}.woff2" for script in SCRIPTS]
        Merger().merge([static_part(file, weight) for file in files]).save(FONTS / f"{name}.ttf")
    files = [CINZEL / f"files/cinzel-{script}-700-normal.woff2" for script in SCRIPTS[:2]]
    Merger().merge([static_part(file, 700) for file in files]).save(FONTS / "Cinzel-Bold.ttf")
    licences = [(package / "LICENSE").read_text() for package in (CINZEL, INTER)]
    (FONTS / "LICENSE").write_text("\n".join(licences))


if __name__ == "__main__":
    main()
