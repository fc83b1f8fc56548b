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
    """It may be under the smallest."""
    return min(_LARGEST_CELL, (room.width - 2 * _RIM) / shape.columns, (room.height - 2 * _RIM) / shape.rows)


def size_of(shape: Shape, cell: float = SMALLEST_CELL) -> Size:
    return Size(shape.columns * cell, shape.rows * cell).grown(_RIM)


def draw_pencil_grid(
    pen: Pen, grid: Grid, box: Box, start: Stop | None = None, made: Sequence[Bite] = ()
) -> None:
    """With a given start, or with the numbers of some bites written in."""
    cell = int(5 * cell_for(grid.shape, box.size) + 1e-6) / 5
    layout, insects = BoardLayout(grid.shape, box.centre, cell, _RIM - _SPACE / 2 - 0.1), grid.insects
    side = (TILE + 0.04) * cell
    for at in layout.cells:
        if at in insects:
            pen.stamp(_tile, insects[at], side, at=layout.cell_point(at))
        else:
            draw_gap(pen, layout.cell_point(at), side)
    draw_ring(pen, layout, 0.7, 2.6)
    for stop in grid.shape.stops:
        pen.stamp(_space, stop == start, at=layout.stop_point(stop))
    numbered = [(bite.stop, bite.cells) for bite in made] or ([(start, frozenset())] if start else [])
    for number, (stop, cells) in enumerate(numbered, 1):
        points = [(x + _offset(side), y + _offset(side)) for x, y in map(layout.cell_point, sorted(cells))]
        for point in (layout.stop_point(stop), *points):
            pen.text(str(number), point, Font.BOLD, 14)


def _offset(side: float) -> float:
    return side / 2 - _SPACE / 2 - 0.03 * side


def _tile(pen: Pen, kind: Kind, side: float) -> None:
    shades, corner = pen.colours.kinds[kind], _offset(side)
    pen.draw(rectangle(Box.around((0, 0), side, side), 0.12 * side), shades.pale, shades.edge, 0.27)
    size = 0.82 * side - 3.0  # as large as stays clear of the circle
    middle = size / 2 - 0.47 * side
    pen.draw(circle(corner, corner, _SPACE / 2), WHITE, pen.colours.guide, 0.27)
    draw_prey(pen, kind, (middle, middle), size, weight=min(1, round(8 / size, 1)))


def _space(pen: Pen, is_start: bool) -> None:
    pen.draw(circle(0, 0, _SPACE / 2), WHITE, pen.colours.ink, 1.1 if is_start else 0.32)
