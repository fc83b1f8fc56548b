"""The grid of a card that gives its start, with the hunter already on that stop."""

from typing import NamedTuple

from kameleo_cards.art.board import BoardLayout, draw_grid
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, polygon
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.piece import FACING, OUTWARD, draw_piece_in_circle
from kameleo_cards.art.plates import is_backdrop_clear, is_backdrop_dark
from kameleo_cards.rules.grid import Grid, Shape, Side, Stop

_SMALLEST_DISC = 7.2
_DISC = 10.5
"""The least diameter of the stop on the default card. It grows into any room that the grid cannot use."""
_LARGEST_DISC = 15.0
POINTER = 0.16
"""How far the stop's point sticks out, as a share of its diameter."""
_PIECE = 0.98
"""The diagonal of the hunter's picture, as a share of the diameter."""
_UPRIGHT_PIECE = 0.9
"""A side view is measured with no margin, so it must keep inside the ring."""
_POINT = polygon((0, -50 - 100 * POINTER - 3), (27, -41), (-27, -41))


class StartPlan(NamedTuple):
    layout: BoardLayout
    disc: float
    """The diameter of the stop."""


def plan_start(shape: Shape, start: Stop, room: Box, unit: float) -> StartPlan:
    """The largest grid that leaves room for the stop on one side."""
    if start.side.faces_column:
        depth, cells_deep, widest_cell = room.height, shape.rows, room.width / shape.columns
    else:
        depth, cells_deep, widest_cell = room.width, shape.columns, room.height / shape.rows
    least = max(_SMALLEST_DISC, _DISC * unit)
    cell = min(widest_cell, (depth - (1 + POINTER) * least) / cells_deep)
    spare = (depth - cells_deep * cell) / (1 + POINTER)
    disc = max(least, min(spare, _LARGEST_DISC * unit, cell))
    band = (1 + POINTER) * disc
    (x, y), (across, down) = room.centre, OUTWARD[start.side]
    centre = x - across * band / 2, y - down * band / 2
    return StartPlan(BoardLayout(shape, centre, cell, reach=band - disc / 2), disc)


def draw_grid_with_start(pen: Pen, grid: Grid, start: Stop, room: Box, unit: float) -> None:
    layout, disc = plan_start(grid.shape, start, room, unit)
    draw_grid(pen, layout, grid)
    at = layout.stop_point(start)
    if not is_backdrop_clear(pen, pen.colours.brand):
        pen.stamp(_rim, at=at, scale=disc / 100, angle=FACING[start.side])
    if is_backdrop_dark(pen, pen.colours.brand):  # a black point would look like a hole in the white one
        pen.stamp(_ring, at=at, scale=disc / 100)
    else:
        draw_pointed_stop(pen, at, disc, start.side)
    if pen.theme.is_piece_upright:
        draw_piece_in_circle(pen, at, _UPRIGHT_PIECE * disc)
    else:
        draw_piece_in_circle(pen, at, _PIECE * disc, FACING[start.side])


def draw_pointed_stop(pen: Pen, at: Point, diameter: float, side: Side) -> None:
    """A heavy ring on this side of a grid, with a point towards its line."""
    pen.stamp(_pointed_stop, at=at, scale=diameter / 100, angle=FACING[side])


def _pointed_stop(pen: Pen) -> None:
    """A stop of diameter 100 that points up. The point shows the line, even if a copier ruins the hunter."""
    pen.draw(_POINT, pen.colours.ink)
    _ring(pen)


def _ring(pen: Pen) -> None:
    pen.draw(circle(0, 0, 47.5), WHITE, pen.colours.ink, 5)


def _rim(pen: Pen) -> None:
    """Sets a pointed stop off from a busy backdrop. On a dark one, this is its point."""
    pen.draw(_POINT, WHITE, WHITE, 9)
    pen.draw(circle(0, 0, 54), WHITE)
