"""A picture of one step of an explanation."""

from kameleo_cards.art.board import TILE, BoardLayout, draw_arrow, draw_grid, draw_piece, draw_track
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, line, rectangle, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.tokens import draw_prey
from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font
from kameleo_cards.puzzles.reasoning.explanation import Ending, Step
from kameleo_cards.rules.grid import Grid, Stop

_PIECE = 1.2
_STOP = 0.34


def draw_sketch(pen: Pen, box: Box, grid: Grid, start: Stop, step: Step) -> None:
    """Only the stops that are still ahead are drawn."""
    shape, sketch = grid.shape, step.sketch
    cell = min(box.width / (shape.columns + 2 * _PIECE), box.height / (shape.rows + 2 * _PIECE))
    layout = BoardLayout(shape, box.centre, cell, 0.48 * cell)
    walk = [shape.clockwise(start, it) for it in range(len(grid.insects))]
    ahead = walk[len(sketch.eaten) :]
    draw_grid(pen, layout, grid, eaten=sketch.eaten)
    if len(ahead) > 1:
        draw_track(pen, layout, ahead[:-1], 0.06 * cell)
        for stop in ahead[:-1]:
            draw_arrow(pen, layout, stop, 0.2 * cell)
    planned = {bite.stop: bite.kind for bite in sketch.planned}
    for stop in ahead[1:]:
        at, is_focus = (
            layout.stop_point(stop),
            stop == step.stop and bool(step.cells or step.excuses or step.see),
        )
        edge = (pen.colours.bite, 0.11 * cell) if is_focus else (pen.colours.guide, 0.04 * cell)
        fill = pen.colours.kinds[planned[stop]].pale if stop in planned else WHITE
        pen.draw(circle(*at, _STOP * cell * (1.15 if is_focus else 1)), fill, *edge)
        if stop in planned:
            draw_prey(pen, planned[stop], at, 0.56 * cell)
        elif stop in sketch.closed:
            _draw_cross(pen, at, 0.16 * cell)
        else:
            pen.text(str(stop.number), at, Font.BOLD, max(SMALLEST_SIZE, round(0.42 * cell / POINT)))
    for it in sorted(step.cells - sketch.eaten):
        frame = Box.around(layout.cell_point(it), TILE * cell, TILE * cell)
        pen.draw(rectangle(frame, 0.16 * cell), stroke=pen.colours.bite, width=0.11 * cell)
    draw_piece(pen, layout, walk[0] if step.ending is Ending.WON else sketch.here, _PIECE * cell)


def _draw_cross(pen: Pen, at: Point, reach: float) -> None:
    x, y = at
    strokes = (line((x - reach, y - side * reach), (x + reach, y + side * reach)) for side in (-1, 1))
    pen.draw(together(*strokes), stroke=pen.colours.ink, width=0.4 * reach)
