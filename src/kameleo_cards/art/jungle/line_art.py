"""The four insects in black alone, to be told apart at 5 mm on a photocopy.

Fine detail would clot at that size, so each has one bold trait: the ant is solid black, the beetle
a round shield under a black head, the caterpillar a chain of beads, and the fly two great wings.
"""

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.jungle.colours import INK
from kameleo_cards.art.outlines import Outline, circle, curve, ellipse
from kameleo_cards.rules.grid import Kind

_EDGE = 3.8


def _part(pen: BarePen, outline: Outline) -> None:
    pen.draw(outline, WHITE, INK, _EDGE)


def _strokes(pen: BarePen, data: str, width: float = _EDGE) -> None:
    pen.draw(curve(data), stroke=INK, width=width)


def _ant(pen: BarePen) -> None:
    _strokes(pen, "M-3 8 L-17 25 -25 40 -31 40 M0 8 L0 25 -3 41 3 41 M4 6 L18 22 23 40 29 40")
    _strokes(pen, "M22 -22 L15 -39 C10 -43 5 -42 1 -39 M30 -23 L33 -39 C37 -44 41 -44 44 -41")
    _strokes(pen, "M-16 5 L18 -6", 5)
    pen.draw(ellipse(-30, 7, 17.5, 12, -25), INK)
    pen.draw(ellipse(0, 2, 9.5, 6.5, -22), INK)
    pen.draw(ellipse(27, -12, 15.5, 13.5, 10), INK)
    pen.draw(circle(30, -15, 6.2), WHITE)
    pen.draw(circle(31.5, -14.7, 3), INK)
    pen.draw(curve("M27 -4.5 C31 -2.5 35 -3.5 38 -6.5"), stroke=WHITE, width=2.4)


def _beetle(pen: BarePen) -> None:
    for mirrored in (False, True):
        with pen.placed((0, 0), mirrored=mirrored):
            _strokes(pen, "M26 -8 L38 -14 40 -24 M32 12 L44 13 46 21 M25 32 L35 37 36 45 M9 -35 L17 -45")
    pen.draw(ellipse(0, -24, 17, 14), INK)
    _part(pen, circle(0, 13, 32))
    _strokes(pen, "M0 -4 L0 44 M-29 -1 C-14 -7 14 -7 29 -1")
    _strokes(pen, "M-16 7 C-20 15 -19 25 -14 32 M16 7 C20 15 19 25 14 32", 3)
    for side in (-1, 1):
        pen.draw(circle(side * 6.5, -28, 4.4), WHITE)
        pen.draw(circle(side * 6, -27.5, 2), INK)


def _caterpillar(pen: BarePen) -> None:
    _strokes(pen, "M-38 34 L-39 43 M-5 38 L-5 45 M16 36 L18 44 M35 18 L43 21")
    segments = (-38, 26, 9), (-28, 11, 10.5), (-12, 12, 11), (-3, 27, 11), (15, 25, 11.5), (25, 9, 11.5)
    for x, y, radius in segments:
        _part(pen, circle(x, y, radius))
    _strokes(pen, "M16 -31 C15 -37 12 -40 8 -42 M30 -31 C32 -37 35 -40 39 -42")
    _part(pen, ellipse(23, -16, 18.5, 17))
    for across, down in ((7, -42.5), (40, -42.5), (16.5, -20), (29.5, -20)):
        pen.draw(circle(across, down, 3.2), INK)
    _strokes(pen, "M16 -10 C20 -5 26 -5 30 -10", 3)


def _fly(pen: BarePen) -> None:
    for mirrored in (False, True):
        with pen.placed((0, 0), mirrored=mirrored):
            _part(pen, curve("M5 8 C7 -14 20 -42 37 -44 C52 -44 50 -20 40 -7 C32 4 18 9 5 8 Z"))
            _strokes(pen, "M14 0 C24 -9 32 -20 36 -32", 2.6)
            _strokes(pen, "M7 26 L19 28 23 36 M5 35 L12 40 12 46")
    pen.draw(ellipse(0, 26, 9, 16), INK)
    for side in (-1, 1):
        _part(pen, circle(side * 8.5, 8, 8.5))
        pen.draw(circle(side * 7, 8.5, 3.6), INK)


LINE_ART = {Kind.ANT: _ant, Kind.BEETLE: _beetle, Kind.CATERPILLAR: _caterpillar, Kind.FLY: _fly}
