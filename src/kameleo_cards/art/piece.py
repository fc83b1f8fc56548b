"""The hunter as a playing piece.

One that is seen from above is turned to face the grid. One that has only a side view would then be upside
down, so it stays upright, and a pointer turns instead.
"""

import math

from kameleo_cards.art.colours import BLACK, WHITE
from kameleo_cards.art.geometry import Box, Point, moved
from kameleo_cards.art.outlines import Outline, polygon
from kameleo_cards.art.pen import Pen
from kameleo_cards.rules.grid import Side

OUTWARD = {Side.TOP: (0, -1), Side.RIGHT: (1, 0), Side.BOTTOM: (0, 1), Side.LEFT: (-1, 0)}
FACING = {Side.BOTTOM: 0, Side.LEFT: 90, Side.TOP: 180, Side.RIGHT: 270}

_POINTER = 0.22
"""As a share of the piece's length."""

# In radii of the number's disc, from the grid.
_PIN_CENTRE = 1.75
_PIN_END = 2.8


def draw_piece_at(
    pen: Pen, centre: Point, side: Side, length: float, breadth: float, badge: float = 0
) -> Point:
    """The piece on this side of a grid. Returns the place for its number, whose disc has the radius `badge`.

    `length` is measured away from the grid. `breadth` is the room along it, for an upright hunter.
    Its number and its pointer make one pin, which stands on the track like the other numbers.
    """
    drawing, extent = pen.theme.piece
    if not pen.theme.is_piece_upright:
        pen.stamp(drawing, at=centre, scale=length / extent.height, angle=FACING[side])
        return centre
    front = _PIN_END * badge if badge else _POINTER * length
    room = (breadth, length - front) if side.faces_column else (length - front, breadth)
    draw_piece_in(pen, Box.around(_moved(centre, side, front / 2), *room))
    if not badge:
        draw_pointer(pen, centre, length, FACING[side])
        return centre
    pin = _moved(centre, side, _PIN_CENTRE * badge - length / 2)
    pen.stamp(_pin_point, at=pin, scale=badge / 100, angle=FACING[side])
    return pin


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


def draw_piece_facing(pen: Pen, box: Box, way: Side) -> None:
    """An upright picture as large as fits, mirrored if the theme says that it faces the other way."""
    with pen.placed(box.centre, mirrored=pen.theme.piece_faces not in (None, way)):
        draw_piece_in(pen, Box.around((0, 0), *box.size))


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
    _draw_rimmed(pen, polygon((0, -48), (17, -31), (-17, -31)), 4.5)


def _pin_point(pen: Pen) -> None:
    """Points up, from under a disc of radius 100."""
    _draw_rimmed(pen, polygon((0, -172), (76, -52), (-76, -52)), 18)


def _draw_rimmed(pen: Pen, outline: Outline, rim: float) -> None:
    """The white rim shows a pointer on a dark ground, and parts it from the track."""
    pen.draw(outline, WHITE, WHITE, rim)
    pen.draw(outline, pen.colours.bite._replace(low_ink=BLACK))


def _moved(point: Point, side: Side, outward: float) -> Point:
    return moved(point, OUTWARD[side], outward)
