"""A grid to be solved with a pencil: every stop and every insect has a circle to write in."""

import math
from collections.abc import Sequence
from functools import lru_cache

from kameleo_cards.art.board import TILE, BoardLayout, draw_piece, draw_ring
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.given_start import POINTER, draw_pointed_stop
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.tokens import draw_gap, draw_prey
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.rules.grid import Grid, Kind, Shape, Side, Stop
from kameleo_cards.rules.solo import Bite

SMALLEST_CELL = 12.2
_LARGEST_CELL = 21.0
_CELL_STEP = 0.2
_SPACE = 7.3
"""The diameter of a circle, which leaves 7 mm inside its line: enough for a child's hand."""
_RIM = _SPACE + 0.9
_LONGEST_PIECE = 17.0
_CLEAR_PIECE = 14.0
"""A shorter hunter would be hidden by its number, and a copier would run its lines together."""
_BADGE = 2.7
"""The radius of the white disc that holds the number on the hunter's back."""
_LARGEST_START = 9.0
_HEAVY_RING = 1.0
_INSIDE_TILE = 0.35
_NUMBER_SIZE = 14


@lru_cache(maxsize=4096)  # a page's layout is chosen by trying many
def cell_for(shape: Shape, room: Size, start: Stop | None = None) -> float:
    """The largest cell with which the grid, its ring and the chameleon fit, or 0 if none does."""
    steps = round((_LARGEST_CELL - SMALLEST_CELL) / _CELL_STEP)
    cells = (round(_LARGEST_CELL - step * _CELL_STEP, 1) for step in range(steps + 1))
    return next((cell for cell in cells if pencil_extent(shape, cell, start).size.fits_in(room)), 0)


def least_size(shape: Shape) -> Size:
    return pencil_extent(shape, SMALLEST_CELL).size


def pencil_extent(shape: Shape, cell: float, start: Stop | None = None) -> Box:
    """What a grid covers with its ring and the chameleon, with its centre at the origin."""
    top, right, bottom, left = (_piece(cell) if start and side is start.side else _RIM for side in Side)
    width, height = shape.columns * cell, shape.rows * cell
    return Box(-width / 2 - left, -height / 2 - top, left + width + right, top + height + bottom)


def draw_pencil_grid(
    pen: Pen,
    grid: Grid,
    box: Box,
    start: Stop | None = None,
    made: Sequence[Bite] = (),
    cell: float | None = None,
    shrink: float = 1,
) -> None:
    """The `start` is marked 1, and the bites already `made` have their numbers written in.

    Without a `cell`, the grid is as large as fits in the box. A caller that has scaled the pen down
    gives that scale as `shrink`, since the start's mark depends on its size on paper.
    """
    cell = cell or cell_for(grid.shape, box.size, start) or SMALLEST_CELL
    centre = _centre_in(box, pencil_extent(grid.shape, cell, start))
    layout = BoardLayout(grid.shape, centre, cell, _RIM - _SPACE / 2 - 0.1)
    side = (TILE + 0.04) * cell
    insects = grid.insects
    for at in layout.cells:
        if at in insects:
            pen.stamp(_tile, insects[at], side, at=layout.cell_point(at))
        else:
            draw_gap(pen, layout.cell_point(at), side)
    draw_ring(pen, layout, 0.7, 2.6)
    for stop in grid.shape.stops:
        if stop != start:
            pen.stamp(_space, at=layout.stop_point(stop))
    if start:
        _draw_start(pen, layout, start, shrink)
    offset = _offset(side)
    for number, bite in enumerate(made, 1):
        size = _NUMBER_SIZE if number < 10 else _NUMBER_SIZE - 2
        if bite.stop != start:
            pen.text(str(number), layout.stop_point(bite.stop), Font.BOLD, size)
        for x, y in map(layout.cell_point, sorted(bite.cells)):
            pen.text(str(number), (x + offset, y + offset), Font.BOLD, size)


def _centre_in(box: Box, extent: Box) -> Point:
    """The middle of the box, so that grids line up, unless the chameleon would then stick out."""
    x, y = box.centre
    return (
        min(max(x, box.left - extent.left), box.right - extent.right),
        min(max(y, box.top - extent.top), box.bottom - extent.bottom),
    )


def _piece(cell: float) -> float:
    """How far a given start reaches from the grid. With the smallest cells it stays within the ring."""
    return min(_LONGEST_PIECE, _RIM + 3 * (cell - SMALLEST_CELL))


def _draw_start(pen: Pen, layout: BoardLayout, start: Stop, shrink: float) -> None:
    """The number 1 on the chameleon's back, or in a pointed stop where the chameleon would be too small."""
    length = _piece(layout.cell)
    if shrink * length < _CLEAR_PIECE:
        _draw_plain_start(pen, layout, start, min(_LARGEST_START, length / (1 + POINTER)))
        return
    saddle = draw_piece(pen, layout, start, length, _BADGE + 0.2)
    pen.draw(circle(*saddle, _BADGE), WHITE, pen.colours.ink, 0.4)
    pen.text("1", saddle, Font.BOLD, _NUMBER_SIZE)


def _draw_plain_start(pen: Pen, layout: BoardLayout, start: Stop, diameter: float) -> None:
    at = layout.stop_point(start, (0.5 + POINTER) * diameter - layout.reach)
    draw_pointed_stop(pen, at, diameter, start.side)
    pen.draw(circle(*at, (diameter - _HEAVY_RING) / 2), WHITE, pen.colours.ink, _HEAVY_RING)
    pen.text("1", at, Font.BOLD, _NUMBER_SIZE)


def _answer_radius(side: float) -> float:
    """A small tile has a smaller circle, to leave room for its insect."""
    return min(_SPACE / 2, 0.26 * side)


def _offset(side: float) -> float:
    """From the centre of a tile to the centre of its circle, both across and down."""
    return side / 2 - _answer_radius(side) - _INSIDE_TILE


def _tile(pen: Pen, kind: Kind, side: float) -> None:
    tile = pen.colours.tile(kind)
    radius, offset = _answer_radius(side), _offset(side)
    pen.draw(rectangle(Box.around((0, 0), side, side), 0.12 * side), tile.fill, tile.edge, 0.27)
    pen.draw(circle(offset, offset, radius), WHITE, pen.colours.guide, 0.27)
    # A theme's picture may fill its square, so the square's very corner stops at the circle.
    near, far = _INSIDE_TILE - side / 2, offset - (radius + 0.15) / math.sqrt(2)
    size, middle = far - near, (near + far) / 2
    draw_prey(pen, kind, (middle, middle), size, weight=min(1, round(8 / size, 1)))


def _space(pen: Pen) -> None:
    pen.draw(circle(0, 0, _SPACE / 2), WHITE, pen.colours.ink, 0.32)
