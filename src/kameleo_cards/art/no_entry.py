"""The mark on a stop that a walk never reaches."""

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Pen


def draw_no_entry(pen: Pen, at: Point, cell: float) -> None:
    """The road sign: a solid disc with a white bar. A cross would be taken for an empty square's."""
    pen.draw(circle(*at, 0.29 * cell), pen.colours.ink)
    pen.draw(rectangle(Box.around(at, 0.42 * cell, 0.14 * cell)), WHITE)
