"""Text broken into lines and sized to fit its room."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font, FontStack, Typeface
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import quoted

LEADING = 1.22
_WITHIN_WORDS = re.compile(r"(?<=\w[-‐–—/])(?=\w)|(?<=[가-힣])(?=[가-힣])")
_ADDRESS = re.compile(r"://|\bwww\.|\w\.[a-z]{2,}/")
_AFTER_SLASH = re.compile(r"(?<=/)(?=\w.{7})")  # a short end, such as "4.0/", never has a line to itself
# A hyphen starts the next line, where nobody takes it for one that the break has added.
_BEFORE_PUNCTUATION = re.compile(r"(?<=\w)(?=[-._?#&=%])")
# Chinese and Japanese have no spaces, and break anywhere but before a closing sign or after an opening one.
_SIGNS = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
_CLOSING = "、。，．：；！？）」』】》〉〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ・…!?.,:;)\xa0"
_BETWEEN_SIGNS = re.compile(f"(?:(?<=[{_SIGNS}])|(?=[{_SIGNS}]))(?<=[^（「『【《〈〔(\xa0])(?=[^{_CLOSING}])")


class Setting(NamedTuple):
    """Text broken into lines, at the size that made it fit."""

    lines: list[str]
    size: float


class TextMisfit(FitError):
    def __init__(self, fault: str, cure: str) -> None:
        super().__init__(f"{fault}: {cure}")
        self.fault = fault


def wrap(text: str, font: FontStack, size: float, width: float) -> list[str]:
    """Break at spaces and line breaks, and within a word that is wider than the line where its script allows.

    What is still too wide is left to stick out.
    """
    return [
        line for paragraph in font.drawable(text).split("\n") for line in _wrap(paragraph, font, size, width)
    ]


def _wrap(text: str, font: FontStack, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        pieces = [word] if font.width_of(word, size) <= width else _pieces(word, font, size, width)
        parts = [part for piece in pieces for part in _BETWEEN_SIGNS.split(piece)]
        for index, part in enumerate(parts):
            addition = part if index else f" {part}"
            if lines and font.width_of(lines[-1] + addition, size) <= width:
                lines[-1] += addition
            else:
                lines.append(part)
    return lines


def _pieces(word: str, font: FontStack, size: float, width: float) -> list[str]:
    """Where a word may break. An address breaks after a slash, or failing that before a dot or the like."""
    if not _ADDRESS.search(word):
        return _WITHIN_WORDS.split(word)
    return [
        piece
        for part in _AFTER_SLASH.split(word)
        for piece in ([part] if font.width_of(part, size) <= width else _BEFORE_PUNCTUATION.split(part))
    ]


def _balanced(text: str, lines: list[str], font: FontStack, size: float) -> list[str]:
    """As many lines, broken so that they are about equally long."""
    width = max(font.width_of(line, size) for line in lines)
    while width > 0:
        width -= 1
        narrower = wrap(text, font, size, width)
        if len(narrower) != len(lines):
            break
        lines = narrower
    return lines


@lru_cache(maxsize=1024)  # most labels are the same on every card
def fit(
    text: str, font: FontStack, largest: float, width: float, most_lines: int = 1, height: float = math.inf
) -> Setting:
    """The largest setting that fits. Text is never cut short or set under the smallest size."""
    if setting := _largest_setting(text, font, largest, width, most_lines, height):
        return setting
    room = f"{width:.0f}" + (f"x{height:.0f}" if height < math.inf else "")
    would_fit = _largest_setting(text, font.bundled, SMALLEST_SIZE, width, most_lines, height) is not None
    raise misfit(text, font, f"{room} mm at {SMALLEST_SIZE:g} pt", "a larger size", would_fit)


def misfit(text: str, font: FontStack, room: str, larger: str, fits_in_bundled: bool) -> TextMisfit:
    """The error for text that does not fit. It names any font to blame, since the text may be our own."""
    fault = f"{quoted(text)} does not fit in {room}"
    file = font.widening_file(text)
    if file is None:
        return TextMisfit(fault, f"shorten it, or choose {larger}")
    cure = f"give the {named('theme')} a narrower font"
    if fits_in_bundled:
        return TextMisfit(f"the font {quoted(file.name)} is so wide that {fault}", cure)
    return TextMisfit(f"{fault} in the font {quoted(file.name)}", f"shorten it, {cure}, or choose {larger}")


def _largest_setting(
    text: str, font: FontStack, largest: float, width: float, most_lines: int, height: float
) -> Setting | None:
    if text.count("\n") >= most_lines:
        text = text.replace("\n", " ")
    for size in _sizes(largest):
        lines = wrap(text, font, size, width)
        if (
            len(lines) <= most_lines
            and size * POINT * (1 + (len(lines) - 1) * LEADING) <= height + 1e-6
            and all(font.width_of(line, size) <= width for line in lines)
        ):
            return Setting(_balanced(text, lines, font, size) if len(lines) > 1 else lines, size)
    return None


def _sizes(largest: float) -> Iterator[float]:
    size = round(largest * 4) / 4
    while size > SMALLEST_SIZE:
        yield size
        size -= 0.25
    yield SMALLEST_SIZE


class Slot(NamedTuple):
    """The room that a catalogue's text is sure to get, even on the smallest named card size."""

    font: Font
    width: float
    lines: int
    about: int
    """Roughly how many characters that is."""

    def holds(self, text: str, typeface: Typeface) -> bool:
        if len(text) > 4 * self.about:
            return False
        try:
            fit(text, typeface[self.font], SMALLEST_SIZE, self.width, self.lines)
        except FitError:
            return False
        return True


ID_SLOT = Slot(Font.HEAVY, width=13, lines=1, about=10)
TITLE_SLOT = Slot(Font.BOLD, width=32, lines=2, about=55)
