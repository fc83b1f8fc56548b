"""A grid to be solved with a pencil: every stop and every insect has a circle to write in."""

from collections.abc import Sequence

from kameleo_cards.art.board import TILE, BoardLayout, draw_ring
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.tokens import draw_gap, draw_prey
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.rules.grid import Grid, Kind, Shape, Stop
from kameleo_cards.rules.solo import Bite

SMALLEST_CELL = 12.2
_LARGEST_CELL = 21.0
_SPACE = 7.3
"""The diameter of a circle, which leaves 7 mm inside its line: enough for a child's hand."""
_RIM = _SPACE + 0.9


def cell_for(shape: Shape, room: Size) -> float:
    """The largest cell that fits in the room, even if that is less than SMALLEST_CELL."""
    return min(_LARGEST_CELL, (room.width - 2 * _RIM) / shape.columns, (room.height - 2 * _RIM) / shape.rows)


def least_size(shape: Shape) -> Size:
    return Size(shape.columns * SMALLEST_CELL, shape.rows * SMALLEST_CELL).grown(_RIM)


def draw_pencil_grid(
    pen: Pen, grid: Grid, box: Box, start: Stop | None = None, made: Sequence[Bite] = ()
) -> None:
    """The `start` is ringed and numbered 1, and the bites already `made` have their numbers written in."""
    cell = int(5 * cell_for(grid.shape, box.size) + 1e-6) / 5
    layout = BoardLayout(grid.shape, box.centre, cell, _RIM - _SPACE / 2 - 0.1)
    side = (TILE + 0.04) * cell
    insects = grid.insects
    for at in layout.cells:
        if at in insects:
            pen.stamp(_tile, insects[at], side, at=layout.cell_point(at))
        else:
            draw_gap(pen, layout.cell_point(at), side)
    draw_ring(pen, layout, 0.7, 2.6)
    for stop in grid.shape.stops:
        pen.stamp(_space, stop == start, at=layout.stop_point(stop))
    if start and not made:
        pen.text("1", layout.stop_point(start), Font.BOLD, 14)
    for number, bite in enumerate(made, 1):
        pen.text(str(number), layout.stop_point(bite.stop), Font.BOLD, 14)
        for x, y in map(layout.cell_point, sorted(bite.cells)):
            pen.text(str(number), (x + _offset(side), y + _offset(side)), Font.BOLD, 14)


def _offset(side: float) -> float:
    """From the centre of a tile to the centre of its circle, both across and down."""
    return side / 2 - _SPACE / 2 - 0.03 * side


def _tile(pen: Pen, kind: Kind, side: float) -> None:
    shades = pen.colours.kinds[kind]
    pen.draw(rectangle(Box.around((0, 0), side, side), 0.12 * side), shades.pale, shades.edge, 0.27)
    size = 0.82 * side - 3.0  # as large as stays clear of the circle
    middle = size / 2 - 0.47 * side
    pen.draw(circle(_offset(side), _offset(side), _SPACE / 2), WHITE, pen.colours.guide, 0.27)
    draw_prey(pen, kind, (middle, middle), size, weight=min(1, round(8 / size, 1)))


def _space(pen: Pen, is_start: bool) -> None:
    pen.draw(circle(0, 0, _SPACE / 2), WHITE, pen.colours.ink, 1.1 if is_start else 0.32)
