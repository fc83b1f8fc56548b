"""Typefaces, and how much room text takes in them. Sizes are in points and widths in millimetres."""

import unicodedata
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

POINT = 25.4 / 72
SMALLEST_SIZE = 6.0


class Font(Enum):
    """The parts that a typeface's files play."""

    REGULAR = auto()
    BOLD = auto()
    HEAVY = auto()


class FontFile(NamedTuple):
    path: str
    cap_height: float
    """As a share of the type size."""

    @property
    def loaded(self) -> TTFont:
        return _load(self.path)

    def width_of(self, text: str, size: float) -> float:
        return _width(self, text, size)

    def unprintable(self, text: str) -> list[str]:
        """Characters without a glyph, invisible ones, and loose accents, which would be misplaced."""
        glyphs = self.loaded.face.charToGlyph
        return [
            char
            for char in dict.fromkeys(text)
            if ord(char) not in glyphs or unicodedata.category(char)[0] in "CM"
        ]


Typeface = Mapping[Font, FontFile]

FIRA_SANS: Typeface = {
    font: FontFile(str(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{weight}.ttf"), cap_height=0.693)
    for font, weight in ((Font.REGULAR, "Regular"), (Font.BOLD, "Bold"), (Font.HEAVY, "Black"))
}


@cache
def _load(path: str) -> TTFont:
    font = TTFont(Path(path).stem, path)
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4096)
def _width(font: FontFile, text: str, size: float) -> float:
    return font.loaded.stringWidth(text, size) * POINT
