"""Lettering on a theme's backdrop, with a plate behind it wherever it could not be read without."""

from kameleo_cards.art.bare_pen import Align
from kameleo_cards.art.colours import BLACK, READABLE, WHITE, Shades, contrast, is_dark
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.lettering.setting import LEADING

_WIDEST_PADDING = 3.0
_EDGE = 0.25


def is_backdrop_clear(pen: Pen, shades: Shades) -> bool:
    """Whether the dark shade can be read on every part of it."""
    tones = pen.theme.backdrop_tones
    if pen.low_ink or not tones:
        return True
    darkest = tones(shades).darkest
    is_lighter = contrast(darkest, BLACK) > contrast(shades.dark.full, BLACK)
    return is_lighter and contrast(darkest, shades.dark.full) >= READABLE


def is_backdrop_dark(pen: Pen, shades: Shades) -> bool:
    tones = pen.theme.backdrop_tones
    if pen.low_ink or not tones:
        return False
    return is_dark(tones(shades).usual)


def label_on_backdrop(
    pen: Pen,
    text: str,
    box: Box,
    font: Font,
    size: float,
    shades: Shades,
    align: Align = "centre",
    most_lines: int = 1,
) -> None:
    """As `Pen.label`, in the dark shade. On a dark backdrop it is white, on a plate of that shade."""
    if not text or is_backdrop_clear(pen, shades):
        pen.label(text, box, font, size, shades.dark, align, most_lines)
        return
    fill, lettering = (shades.dark, WHITE) if is_backdrop_dark(pen, shades) else (shades.pale, shades.dark)
    plate = _plate(pen, text, box, font, size, align, most_lines)
    pen.draw(rectangle(plate, min(plate.height / 2, _WIDEST_PADDING)), fill, shades.frame, _EDGE)
    pen.label(text, box, font, size, lettering, align, most_lines)


def _plate(pen: Pen, text: str, box: Box, font: Font, size: float, align: Align, most_lines: int) -> Box:
    """It may reach a little past the box, so that any text that fitted still does."""
    lines, size = pen.fitted(text, font, size, box.size, most_lines)
    em = size * POINT
    width = max(pen.width_of(line, font, size) for line in lines)
    middle = {"left": box.left + width / 2, "centre": box.centre[0], "right": box.right - width / 2}[align]
    padding = min(0.7 * em, _WIDEST_PADDING, 1 + (box.width - width) / 2)
    return Box.around((middle, box.centre[1]), width + 2 * padding, (len(lines) * LEADING + 0.3) * em)
