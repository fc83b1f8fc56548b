"""A sign for each shape of grid, by which a child matches a card with its mat. None may ever change."""

import math
from itertools import cycle

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import Outline, circle, curve, polygon, rectangle, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.rules.grid import Shape


def _round_about(count: int, *radii: float) -> list[Point]:
    """Points evenly round the origin from the top, at each of these distances in turn."""
    angles = (2 * math.pi * index / count for index in range(count))
    return [
        (radius * math.sin(angle), -radius * math.cos(angle)) for angle, radius in zip(angles, cycle(radii))
    ]


_SIGNS: dict[tuple[int, int], Outline] = {
    (2, 2): circle(0, 0, 24),
    (2, 3): curve("M10 -30 C-42 -34 -42 34 10 30 C18 29 24 24 27 19 C-8 24 -16 -16 10 -30 Z"),  # moon
    (2, 4): rectangle(Box(-22, -22, 44, 44)),
    (2, 5): curve("M-22 -27 L22 -27 4 0 22 27 -22 27 -4 0 Z"),  # hourglass
    (3, 2): polygon((0, -34), (24, 0), (0, 34), (-24, 0)),
    (3, 3): polygon(*_round_about(10, 37, 16)),  # star
    (3, 4): curve("M0 30 C-58 -10 -18 -44 0 -15 C18 -44 58 -10 0 30 Z"),  # heart
    (3, 5): curve("M0 -32 L31 -2 21 -2 21 26 7 26 7 8 -7 8 -7 26 -21 26 -21 -2 -31 -2 Z"),  # house
    (4, 2): together(rectangle(Box(-9, -30, 18, 60)), rectangle(Box(-30, -9, 60, 18))),
    (4, 3): polygon(*_round_about(3, 34)),
    (4, 4): together(*(circle(x, y, 12.5) for x, y in _round_about(5, 21))),  # flower
    (4, 5): curve("M0 -35 C8 -18 22 -5 22 10 C22 39 -22 39 -22 10 C-22 -5 -8 -18 0 -35 Z"),  # drop
    (5, 2): together(circle(-17, 7, 14), circle(0, -5, 17), circle(18, 7, 14), circle(0, 7, 14)),  # cloud
    (5, 3): curve("M-26 -25 L26 -25 26 2 C26 18 12 27 0 34 C-12 27 -26 18 -26 2 Z"),  # shield
    (5, 4): curve("M12 -36 L-23 7 -4 7 -12 36 23 -9 4 -9 Z"),  # lightning
    (5, 5): curve("M-25 22 L-31 -17 -13 -2 0 -27 13 -2 31 -17 25 22 Z"),  # crown
}


def draw_sign(pen: Pen, shape: Shape, at: Point, diameter: float) -> None:
    pen.stamp(_sign, shape, at=at, scale=diameter / 100)


def _sign(pen: Pen, shape: Shape) -> None:
    pen.draw(circle(0, 0, 48), WHITE, pen.colours.ink, 4)
    if pen.theme.has_size_signs:
        pen.label(f"{shape.rows}×{shape.columns}", Box.around((0, 0), 80, 50), Font.HEAVY, 48 / POINT)
    else:
        pen.draw(_SIGNS[shape], pen.colours.ink)
