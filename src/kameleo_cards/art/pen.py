"""The pen that everything is drawn with, in a given style."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from kameleo_cards.art.bare_pen import PARAGRAPH_LEADING, BarePen
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.own_phrases import blamed
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.lettering.setting import Setting, TextMisfit, wrap


class Pen(BarePen):
    """A pen with a theme, which is where drawing code gets its pictures and the game's name.

    When a text does not fit, its error names the user's phrase that made it too long.
    """

    def __init__(self, canvas: Canvas, style: Style) -> None:
        super().__init__(canvas, style.theme.palette, style.theme.typeface, style.low_ink, style.inks)
        self.theme = style.theme
        self._words = style.words
        self._column: list[str] = []
        """The latest paragraphs that follow one another. Any of them may have pushed the last one out."""
        self._column_foot = (0.0, 0.0)

    def fitted(self, text: str, font: Font, size: float, room: Size, most_lines: int) -> Setting:
        try:
            return super().fitted(text, font, size, room, most_lines)
        except TextMisfit as misfit:
            raise blamed(misfit, [text], self._words, self.typeface[font]) from None

    def paragraph(self, text: str, box: Box, size: float, font: Font = Font.REGULAR) -> Box:
        foot = round(box.left, 2), round(box.bottom, 2)
        if foot != self._column_foot:
            self._column, self._column_foot = [], foot
        self._column.append(text)
        try:
            return super().paragraph(text, box, size, font)
        except TextMisfit as misfit:
            raise blamed(misfit, self._column, self._words, self.typeface[font]) from None


Drawing = Callable[[Pen], None]


def paragraph_height(style: Style, text: str, width: float, size: float, font: Font = Font.REGULAR) -> float:
    return len(wrap(text, style.theme.typeface[font], size, width)) * size * POINT * PARAGRAPH_LEADING
