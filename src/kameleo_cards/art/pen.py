"""The pen that everything is drawn with, in a given style."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from kameleo_cards.art.bare_pen import PARAGRAPH_LEADING, BarePen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.lettering.setting import wrap


class Pen(BarePen):
    """A pen with a theme, which is where drawing code gets its pictures and the game's name."""

    def __init__(self, canvas: Canvas, style: Style) -> None:
        super().__init__(canvas, style.theme.palette, style.theme.typeface, style.low_ink, style.inks)
        self.theme = style.theme


Drawing = Callable[[Pen], None]


def paragraph_height(style: Style, text: str, width: float, size: float, font: Font = Font.REGULAR) -> float:
    return len(wrap(text, style.theme.typeface[font], size, width)) * size * POINT * PARAGRAPH_LEADING
