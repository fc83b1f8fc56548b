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

from kameleo_cards.support.text import without_invisibles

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

    def drawable(self, text: str) -> str:
        """Without invisible marks, and with a plain space or hyphen for any kind that the font lacks."""
        if text.isascii():
            return text
        glyphs = self.loaded.face.charToGlyph
        return "".join(char if ord(char) in glyphs else _stand_in(char) for char in without_invisibles(text))

    def unprintable(self, text: str) -> list[str]:
        """Characters without a glyph, invisible ones, and loose accents, which would be misplaced."""
        glyphs = self.loaded.face.charToGlyph
        return [
            char
            for char in dict.fromkeys(self.drawable(text))
            if ord(char) not in glyphs or unicodedata.category(char)[0] in "CM"
        ]


Typeface = Mapping[Font, FontFile]

FIRA_SANS: Typeface = {
    font: FontFile(str(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{weight}.ttf"), cap_height=0.693)
    for font, weight in ((Font.REGULAR, "Regular"), (Font.BOLD, "Bold"), (Font.HEAVY, "Black"))
}


def _stand_in(char: str) -> str:
    if unicodedata.category(char) == "Zs":
        return "\N{NO-BREAK SPACE}" if "noBreak" in unicodedata.decomposition(char) else " "
    return "-" if unicodedata.category(char) == "Pd" or char in "\N{MINUS SIGN}\N{HYPHEN BULLET}" else char


@cache
def _load(path: str) -> TTFont:
    font = TTFont(Path(path).stem, path)
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4096)
def _width(font: FontFile, text: str, size: float) -> float:
    return font.loaded.stringWidth(font.drawable(text), size) * POINT
