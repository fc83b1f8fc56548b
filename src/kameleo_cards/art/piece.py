"""The hunter as a playing piece.

One that is seen from above is turned to face the grid. One that has only a side view would then be upside
down, so it stays upright, and a pointer turns instead.
"""

import math

from kameleo_cards.art.colours import BLACK, WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import polygon
from kameleo_cards.art.pen import Pen
from kameleo_cards.rules.grid import Side

OUTWARD = {Side.TOP: (0, -1), Side.RIGHT: (1, 0), Side.BOTTOM: (0, 1), Side.LEFT: (-1, 0)}
FACING = {Side.BOTTOM: 0, Side.LEFT: 90, Side.TOP: 180, Side.RIGHT: 270}

# As shares of the piece's length.
_POINTER = 0.22
_BADGE_OUTWARD, _BADGE_ASIDE = 0.3, 0.36


def draw_piece_at(pen: Pen, centre: Point, side: Side, length: float, breadth: float) -> Point:
    """The piece on this side of a grid. Returns the place for its number.

    `length` is measured away from the grid. `breadth` is the room along it, for an upright hunter.
    """
    drawing, extent = pen.theme.piece
    if not pen.theme.is_piece_upright:
        pen.stamp(drawing, at=centre, scale=length / extent.height, angle=FACING[side])
        return centre
    depth = (1 - _POINTER) * length
    room = (breadth, depth) if side.faces_column else (depth, breadth)
    draw_piece_in(pen, Box.around(_moved(centre, side, _POINTER / 2 * length), *room))
    draw_pointer(pen, centre, length, FACING[side])
    return _moved(centre, side, _BADGE_OUTWARD * length, _BADGE_ASIDE * length)  # clear of the picture


def draw_lone_piece(pen: Pen, length: float, side: Side = Side.BOTTOM) -> None:
    """The piece round the origin, for a round tile or button. It faces as it would from this side: up."""
    if not pen.theme.is_piece_upright:
        draw_piece_at(pen, (0, 0), side, length, length)
        return
    draw_piece_in_circle(pen, _moved((0, 0), side, _POINTER / 2 * length), (1 - _POINTER) * length)
    draw_pointer(pen, (0, 0), length, FACING[side])


def draw_piece_in(pen: Pen, box: Box, angle: float = 0) -> None:
    """The picture alone, as large as fits."""
    drawing, extent = pen.theme.piece
    scale = min(box.width / extent.width, box.height / extent.height)
    pen.stamp(drawing, at=box.centre, scale=scale, angle=angle)


def draw_piece_in_circle(pen: Pen, centre: Point, diameter: float, angle: float = 0) -> None:
    """The picture alone, with its corners on the circle."""
    drawing, extent = pen.theme.piece
    scale = diameter / math.hypot(extent.width, extent.height)
    with pen.placed(centre, angle=angle):
        pen.stamp(drawing, at=extent.origin_to_centre_in(Box(0, 0, 0, 0), scale), scale=scale)


def draw_pointer(pen: Pen, centre: Point, length: float, angle: float = 0) -> None:
    """The pointer at the front of a piece with this centre and length. With no angle it points up."""
    pen.stamp(_pointer, at=centre, scale=length / 100, angle=angle)


def _pointer(pen: Pen) -> None:
    """The white rim shows it on a dark ground, and parts it from the track."""
    outline = polygon((0, -48), (17, -31), (-17, -31))
    pen.draw(outline, WHITE, WHITE, 4.5)
    pen.draw(outline, pen.colours.bite._replace(low_ink=BLACK))


def _moved(point: Point, side: Side, outward: float, anticlockwise: float = 0) -> Point:
    (x, y), (across, down) = point, OUTWARD[side]
    return x + across * outward + down * anticlockwise, y + down * outward - across * anticlockwise
