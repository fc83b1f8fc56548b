"""A picture of one step of a proof."""

from kameleo_cards.art.board import BoardLayout, draw_arrow, draw_grid, draw_piece, draw_stop, draw_track
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.symbols import draw_cross, draw_frame
from kameleo_cards.art.tokens import draw_prey
from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font
from kameleo_cards.puzzles.reasoning.explanation import Step
from kameleo_cards.rules.grid import Grid, Shape, Stop

_PIECE = 1.2
_STOP = 0.36


def sketch_size(shape: Shape, cell: float) -> Size:
    return Size(shape.columns * cell, shape.rows * cell).grown(_PIECE * cell)


def draw_sketch(pen: Pen, box: Box, grid: Grid, start: Stop, step: Step) -> None:
    """Only the stops that are still ahead are drawn."""
    shape, sketch = grid.shape, step.sketch
    cell = min(box.width / (shape.columns + 2 * _PIECE), box.height / (shape.rows + 2 * _PIECE))
    layout = BoardLayout(shape, box.centre, cell, 0.44 * cell)
    ahead = layout.walk(start, len(grid.insects))[len(sketch.eaten) :]
    draw_grid(pen, layout, grid, eaten=sketch.eaten)
    if len(ahead) > 1:
        draw_track(pen, layout, ahead[:-1], 0.06 * cell)
        for stop in ahead[:-1]:
            draw_arrow(pen, layout, stop, 0.2 * cell)
    for stop in ahead[1:]:
        _draw_stop_ahead(pen, layout, stop, step)
    for marked in sorted(step.cells - sketch.eaten):
        draw_frame(pen, layout.cell_point(marked), cell)
    draw_piece(pen, layout, sketch.here, _PIECE * cell)


def _draw_stop_ahead(pen: Pen, layout: BoardLayout, stop: Stop, step: Step) -> None:
    """A stop's number stands beside it, since a number in a circle is a bite."""
    at, cell = layout.stop_point(stop), layout.cell
    planned = {bite.stop: bite.kind for bite in step.sketch.planned}
    is_focus = stop == step.stop and bool(step.cells or step.excuses or step.see)
    edge = (pen.colours.bite, 0.11 * cell) if is_focus else (pen.colours.guide, 0.04 * cell)
    if stop in planned:
        pen.draw(circle(*at, _STOP * cell), pen.colours.tile(planned[stop]).fill, *edge)
        draw_prey(pen, planned[stop], at, 0.56 * cell)
    elif stop in step.sketch.closed:
        pen.draw(circle(*at, _STOP * cell), WHITE, *edge)
        draw_cross(pen, at, 0.16 * cell)
    else:
        if is_focus:
            pen.draw(circle(*at, 0.24 * cell), WHITE, *edge)
        else:
            draw_stop(pen, at, 0.17 * cell)
        size = max(SMALLEST_SIZE, round(0.36 * cell / POINT))
        pen.text(str(stop.number), layout.stop_point(stop, 0.52 * cell), Font.REGULAR, size)
