"""Text broken into lines and sized to fit its room."""

from collections.abc import Iterator
from typing import NamedTuple

from kameleo_cards.lettering.fonts import SMALLEST_SIZE, Font, FontFile, Typeface
from kameleo_cards.support.errors import FitError
from kameleo_cards.support.text import quoted


class Setting(NamedTuple):
    """Text broken into lines, at the size that made it fit."""

    lines: list[str]
    size: float


def wrap(text: str, font: FontFile, size: float, width: float) -> list[str]:
    """Break at spaces. A word that is wider than the line is left to stick out."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font.width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def balanced(lines: list[str], font: FontFile, size: float) -> list[str]:
    """As many lines, broken so that they are about equally long."""
    text, width = " ".join(lines), max(font.width_of(line, size) for line in lines)
    while width > 0 and len(narrower := wrap(text, font, size, width := width - 1)) == len(lines):
        lines = narrower
    return lines


def fit(text: str, font: FontFile, largest: float, width: float, most_lines: int = 1) -> Setting:
    """The largest setting that fits. Text is never cut short or set under the smallest size."""
    for size in _sizes(largest):
        lines = wrap(text, font, size, width)
        if len(lines) <= most_lines and all(font.width_of(line, size) <= width for line in lines):
            return Setting(lines, size)
    raise FitError(
        f"{quoted(text)} does not fit in {width:.0f} mm at {SMALLEST_SIZE:g} pt: "
        "shorten it, or choose a larger size"
    )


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
