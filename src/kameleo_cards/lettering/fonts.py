"""Typefaces, and how much room text takes in them. Sizes are in points and widths in millimetres."""

import re
import unicodedata
from collections.abc import Hashable, Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Protocol

import fontpkg_fira_sans
from reportlab.pdfbase.ttfonts import TTFontFace

from kameleo_cards.lettering.embedding import EmbeddedFont
from kameleo_cards.support.text import without_invisibles

POINT = 25.4 / 72
SMALLEST_SIZE = 6.0


class Font(Enum):
    """The parts that a typeface's files play."""

    REGULAR = auto()
    BOLD = auto()
    HEAVY = auto()


class FontFile(Hashable, Protocol):
    @property
    def name(self) -> str:
        """What a message calls it."""

    @property
    def loaded(self) -> EmbeddedFont: ...

    @property
    def cap_height(self) -> float:
        """As a share of the type size."""


class _Bundled(NamedTuple):
    path: str
    cap_height: float
    name: str = "Fira Sans"

    @property
    def loaded(self) -> EmbeddedFont:
        return _load(self.path)


class FontStack(NamedTuple):
    """Each character is set in the first of the files that has it."""

    files: tuple[FontFile, ...]
    shrink: float = 1
    """A wide font is set this much smaller, since the pages are laid out for the bundled one."""

    def sized(self, size: float) -> float:
        return size if self.shrink == 1 else max(SMALLEST_SIZE, round(size * self.shrink, 2))

    def width_of(self, text: str, size: float) -> float:
        return _width(self, text) * self.sized(size) * POINT / 1000

    def runs(self, text: str) -> list[tuple[FontFile | None, str]]:
        """The text in stretches, each with the file that sets it, or with None if no file can."""
        if text.isascii() and self.files[0].loaded.has_ascii:
            return [(self.files[0], text)]
        return list(_runs(self, text))

    def drawable(self, text: str) -> str:
        """Without invisible marks, and with a plain space or hyphen for any kind that the fonts lack."""
        if text.isascii():
            return text
        return "".join(run for _, run in _runs(self, text))

    def unprintable(self, text: str) -> list[str]:
        """Characters without a glyph, invisible ones, and those that would be misplaced or out of order."""
        return [
            char
            for char in dict.fromkeys(self.drawable(text))
            if not self.file_for(char) or unicodedata.category(char)[0] in "CM" or needs_shaping(char)
        ]

    def file_for(self, char: str) -> FontFile | None:
        return next((file for file in self.files if file.loaded.has(char)), None)

    @property
    def bundled(self) -> "FontStack":
        """Without a theme's files."""
        return FontStack(tuple(file for file in self.files if isinstance(file, _Bundled)))

    def widening_file(self, text: str) -> FontFile | None:
        """The file that adds most to the width that the text has in the bundled font, if any adds to it."""
        usual = self.bundled
        added = dict.fromkeys(self.files, 0.0)
        for char in self.drawable(text):
            file, usual_file = self.file_for(char), usual.file_for(char)
            if file and usual_file:
                added[file] += file.loaded.width(char) - usual_file.loaded.width(char)
        widest = max(added, key=added.__getitem__)
        return widest if added[widest] > 0 else None


Typeface = Mapping[Font, FontStack]

FIRA_SANS: Typeface = {
    font: FontStack((_Bundled(str(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{weight}.ttf"), 0.693),))
    for font, weight in ((Font.REGULAR, "Regular"), (Font.BOLD, "Bold"), (Font.HEAVY, "Black"))
}

# From Hebrew and Arabic through India to South-East Asia, and loose parts of Korean syllables.
_SHAPED = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00011fff]"
)


def needs_shaping(char: str) -> bool:
    """Whether its script joins or reorders letters, or runs from right to left."""
    return bool(_SHAPED.match(char)) or unicodedata.bidirectional(char) in ("R", "AL")


def _stand_in(char: str) -> str:
    if unicodedata.category(char) == "Zs":
        return "\N{NO-BREAK SPACE}" if "noBreak" in unicodedata.decomposition(char) else " "
    return "-" if unicodedata.category(char) == "Pd" or char in "\N{MINUS SIGN}\N{HYPHEN BULLET}" else char


@cache
def _load(path: str) -> EmbeddedFont:
    return EmbeddedFont(Path(path).stem, TTFontFace(path))


@lru_cache(maxsize=4096)
def _runs(stack: FontStack, text: str) -> tuple[tuple[FontFile | None, str], ...]:
    drawable = (char if stack.file_for(char) else _stand_in(char) for char in without_invisibles(text))
    return tuple((file, "".join(chars)) for file, chars in groupby(drawable, stack.file_for))


@lru_cache(maxsize=4096)
def _width(stack: FontStack, text: str) -> float:
    """In thousandths of the type size."""
    return sum((file or stack.files[0]).loaded.width(run) for file, run in stack.runs(text))
