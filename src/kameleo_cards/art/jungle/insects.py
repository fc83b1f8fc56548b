"""The four insects, each drawn in a square from -50 to 50.

Their outlines differ on purpose: the ant is three beads on long legs, the beetle one round
shield, the caterpillar a wave, and the fly a V of wings.
"""

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import WHITE, Colour
from kameleo_cards.art.jungle.colours import (
    ANT_BODY,
    BLUSH,
    CATERPILLAR_BODY,
    FLY_BODY,
    FLY_EYE,
    FLY_SHEEN,
    GOLD,
    INK,
    PALETTE,
    WING,
    WING_VEIN,
)
from kameleo_cards.art.outlines import Outline, circle, curve, ellipse
from kameleo_cards.rules.grid import Kind

_EDGE = 2.6
_LIMB = 3.6


def eye(pen: BarePen, x: float, y: float, radius: float, glance: float = 0.2, edge: float = 1.8) -> None:
    pen.draw(circle(x, y, radius), WHITE, INK, edge)
    pen.draw(circle(x + glance * radius, y + 0.05 * radius, 0.56 * radius), INK)
    pen.draw(circle(x + (glance + 0.2) * radius, y - 0.2 * radius, 0.2 * radius), WHITE)


def _part(pen: BarePen, outline: Outline, colour: Colour) -> None:
    pen.draw(outline, colour, INK, _EDGE)


def _strokes(pen: BarePen, data: str, width: float = _LIMB, colour: Colour = INK) -> None:
    pen.draw(curve(data), stroke=colour, width=width)


def _ant(pen: BarePen) -> None:
    shades = PALETTE.kinds[Kind.ANT]
    _strokes(pen, "M-3 8 L-12 24 -13 38 -9 38 M2 8 L10 24 9 38 13 38 M6 4 L26 14 35 30 40 29", 3, shades.dark)
    _strokes(pen, "M-4 9 L-21 28 -29 42 -35 42 M0 9 L-1 27 -4 43 1 43 M5 7 L19 23 23 42 29 42")
    _strokes(pen, "M19 -26 L12 -41 C7 -44 2 -43 -2 -40 M30 -27 L32 -42 C36 -46 41 -46 44 -43", 3)
    for x, y in ((-3, -39), (44, -42)):
        pen.draw(circle(x, y, 3.2), INK)
    gaster = curve("M-10 3 C-11 -11 -25 -15 -35 -9 C-45 -3 -48 11 -47 21 C-33 25 -10 20 -10 3 Z")
    pen.draw(gaster, ANT_BODY)
    with pen.clipped(gaster):
        _strokes(pen, "M-27 -14 C-21 -4 -19 8 -22 22 M-40 -8 C-33 0 -31 12 -34 25", 2.2, shades.dark)
    pen.draw(ellipse(-31, -4, 6.5, 2.6, -28), shades.light)
    pen.draw(gaster, stroke=INK, width=_EDGE)
    _part(pen, ellipse(1, 3, 12.5, 8.5, -22), ANT_BODY)
    pen.draw(ellipse(-1, 0.5, 5, 2, -22), shades.light)
    head = curve("M7 -13 C7 -25 16 -30 26 -30 C39 -30 46 -20 46 -9 C46 1 37 5 27 4 C15 3 7 -3 7 -13 Z")
    _part(pen, head, ANT_BODY)
    eye(pen, 37, -17, 6.3)
    eye(pen, 24, -16, 7.6)
    pen.draw(ellipse(16, -5.5, 3.4, 2.4), BLUSH)
    _strokes(pen, "M26 -4 C30 -0.5 36 -1 39 -5.5", 2.1)


def _beetle(pen: BarePen) -> None:
    shades = PALETTE.kinds[Kind.BEETLE]
    for mirrored in (False, True):
        with pen.placed((0, 0), mirrored=mirrored):
            _strokes(pen, "M18 -12 L33 -17 37 -32 M24 6 L38 5 45 16 M22 25 L35 32 35 45", 4.6)
            _strokes(pen, "M34 -21 L40 -21 M36 -27 L42 -28 M37 -32 L33 -38 M45 16 L43 22 M35 45 L40 46", 2.8)
            _strokes(pen, "M10 -35 C13 -41 16 -43 20 -43", 2.6)
            pen.draw(ellipse(22, -43, 3.2, 5, -15), GOLD, INK, 2)
            _part(pen, curve("M0 -4 L24 -4 C33 10 29 42 0 45 Z"), shades.main)
            _strokes(pen, "M9 4 C10 14 9 26 7 35", 1.8, shades.dark)
            pen.draw(curve("M17 2 C23 8 23 20 17 30 C18 20 18 11 17 2 Z"), shades.light, shades.light, 2)
    _part(pen, curve("M-9 -36 L-8 -44 -4 -39 0 -47 4 -39 8 -44 9 -36 Z"), GOLD)
    _part(pen, curve("M-24 -3 C-28 -14 -19 -25 0 -25 C19 -25 28 -14 24 -3 C12 3 -12 3 -24 -3 Z"), shades.main)
    _strokes(pen, "M-20 -6.5 C-10 -2 10 -2 20 -6.5", 2.6, GOLD)
    _part(pen, ellipse(0, -25, 17.5, 13.5), shades.light)
    eye(pen, -7.2, -27.5, 6.3, 0.15)
    eye(pen, 7.2, -27.5, 6.3, -0.15)
    _strokes(pen, "M-4.5 -18 C-2 -15.5 2 -15.5 4.5 -18", 2)


def _caterpillar(pen: BarePen) -> None:
    shades = PALETTE.kinds[Kind.CATERPILLAR]
    _strokes(pen, "M-39 32 L-40 41 -36 41 M-4 34 L-5 43 -1 43 M12 34 L13 43 17 43 M32 20 L41 24 M34 9 L43 9")
    _strokes(pen, "M-30 24 L-28 33 M-17 20 L-17 30")
    _strokes(pen, "M-44 20 L-47 15 M-37 7 L-42 2 M-21 -3 L-22 -10 M-6 6 L-2 0", 2.2)
    segments = (
        (-39, 27, 8.5),
        (-32, 15, 10.5),
        (-19, 8, 11.5),
        (-8, 18, 12),
        (-1, 27, 12),
        (14, 25, 12.5),
        (24, 11, 12.5),
    )
    for index, (x, y, radius) in enumerate(segments):
        _part(pen, circle(x, y, radius), shades.light if index % 2 else CATERPILLAR_BODY)
        pen.draw(circle(x - 0.3 * radius, y + (0.1 if index > 3 else -0.25) * radius, 0.24 * radius), GOLD)
    _strokes(pen, "M15 -30 C14 -37 11 -40 7 -42 M30 -31 C32 -37 35 -40 39 -42", 2.8)
    for x in (6, 40):
        pen.draw(circle(x, -42.5, 3.8), GOLD, INK, 2)
    _part(pen, ellipse(23, -15, 20.5, 18.5), shades.light)
    eye(pen, 16, -19, 6.8)
    eye(pen, 31, -19, 6.8)
    for cheek in (9.5, 37.5):
        pen.draw(ellipse(cheek, -8.5, 3.2, 2.3), BLUSH)
    pen.draw(curve("M17 -8.5 L30 -8.5 C29 -0.5 18 -0.5 17 -8.5 Z"), INK, INK, 1.4)


def _fly(pen: BarePen) -> None:
    for mirrored in (False, True):
        with pen.placed((0, 0), mirrored=mirrored):
            _part(pen, curve("M12 12 C16 -12 24 -40 39 -43 C52 -43 50 -16 42 -4 C36 6 24 12 12 12 Z"), WING)
            _strokes(pen, "M22 5 C31 -7 37 -22 40 -35 M31 -10 C36 -11 40 -14 43 -18", 1.7, WING_VEIN)
            _strokes(pen, "M16 17 L31 17 38 26 M15 25 L26 29 28 40 M9 33 L15 39 13 46", 3.2)
            _strokes(pen, "M2 -16 C2 -25 5 -30 10 -33", 2.2)
    body = ellipse(0, 21, 18, 19)
    pen.draw(body, FLY_BODY)
    with pen.clipped(body):
        _strokes(pen, "M-20 17 C-8 25 8 25 20 17 M-20 26 C-8 34 8 34 20 26", 3.2, FLY_SHEEN)
    pen.draw(body, stroke=INK, width=_EDGE)
    _part(pen, ellipse(0, 0, 19, 17), FLY_SHEEN)
    for side in (-1, 1):
        _part(pen, ellipse(side * 13, -7, 12, 13.5, side * -12), FLY_EYE)
        eye(pen, side * 11.5, -6.5, 6.6, side * -0.18, edge=0.8)
    _strokes(pen, "M-5.5 9 C-3 12.5 3 12.5 5.5 9", 2.1)


INSECTS = {Kind.ANT: _ant, Kind.BEETLE: _beetle, Kind.CATERPILLAR: _caterpillar, Kind.FLY: _fly}
