"""Print and play: sets any game's pieces as a PDF or as pictures, with Typst."""

from pathlib import Path
from typing import Final

FONTS: Final = Path(__file__).parent / "fonts"
