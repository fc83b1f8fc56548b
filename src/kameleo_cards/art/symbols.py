"""The symbols in the pictures of explanations. Each differs in shape, so a photocopy keeps them apart.

`cell` is the side of the board's cells, which they all grow with.
"""

from kameleo_cards.art.board import TILE, BoardLayout, draw_stop
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import Outline, circle, line, polygon, rectangle, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.piece import FACING, draw_piece_in_circle, draw_pointer
from kameleo_cards.art.tokens import SMALLEST_BADGE, draw_number
from kameleo_cards.rules.grid import Kind, Stop


def draw_walk_line(pen: Pen, outline: Outline, cell: float) -> None:
    pen.draw(outline, stroke=pen.colours.brand.edge, width=0.1 * cell)


def draw_walk_end(pen: Pen, at: Point, across: Point, cell: float) -> None:
    """A buffer, as at the end of a railway. `across` is its direction."""
    (x, y), (right, down) = at, (0.24 * cell * part for part in across)
    pen.draw(
        line((x - right, y - down), (x + right, y + down)), stroke=pen.colours.brand.edge, width=0.15 * cell
    )


def draw_open_stop(pen: Pen, at: Point, cell: float) -> None:
    """A stop that a bite may jump over."""
    draw_stop(pen, at, 0.17 * cell)


def draw_sure_stop(pen: Pen, at: Point, cell: float) -> None:
    (x, y), reach = at, 0.24 * cell
    pen.draw(polygon((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)), pen.colours.ink)


def draw_no_entry(pen: Pen, at: Point, cell: float) -> None:
    """For a stop that a walk never reaches: the road sign. A cross would be taken for an empty square's."""
    pen.draw(circle(*at, 0.29 * cell), pen.colours.ink)
    pen.draw(rectangle(Box.around(at, 0.42 * cell, 0.14 * cell)), WHITE)


def draw_bite_number(pen: Pen, number: int, kind: Kind, at: Point, cell: float) -> None:
    draw_number(pen, number, at, max(SMALLEST_BADGE + 0.1, 0.29 * cell), pen.colours.kinds[kind])


def draw_halo(pen: Pen, at: Point, radius: float, cell: float) -> None:
    """Marks a stop."""
    pen.draw(circle(*at, radius), WHITE, pen.colours.bite, 0.1 * cell)


def draw_upright_piece_in_halo(pen: Pen, layout: BoardLayout, stop: Stop, length: float) -> None:
    """Marks the stop of a hunter that is seen from the side, in the room that `draw_piece` would take.

    A halo behind it would run through its picture and its pointer, so this one holds the picture.
    """
    radius = 0.4 * length
    centre = layout.stop_point(stop, length - radius - layout.reach)
    draw_pointer(pen, layout.stop_point(stop, length / 2 - layout.reach), length, FACING[stop.side])
    draw_halo(pen, centre, radius, 0.8 * layout.cell)
    draw_piece_in_circle(pen, centre, 2 * radius - 0.14 * layout.cell)


def draw_frame(pen: Pen, at: Point, cell: float) -> None:
    """Marks a token."""
    frame = Box.around(at, TILE * cell, TILE * cell)
    pen.draw(rectangle(frame, 0.16 * cell), stroke=pen.colours.bite, width=0.13 * cell)


def draw_gaze(pen: Pen, outline: Outline, cell: float) -> None:
    """What a marked stop looks along."""
    pen.draw(outline, stroke=pen.colours.bite, width=0.09 * cell, dash=(0.09 * cell, 0.16 * cell))


def draw_flag(pen: Pen, at: Point, cell: float) -> None:
    """Marks a start."""
    flag = Box.around(at, 0.36 * cell, 0.46 * cell)
    outline = together(
        line(flag.at(0, 1), flag.at(0, 0)), polygon(flag.at(0, 0), flag.at(1, 0.3), flag.at(0, 0.6))
    )
    pen.draw(outline, pen.colours.bite, pen.colours.ink, 0.045 * cell)


def draw_cross(pen: Pen, at: Point, reach: float) -> None:
    x, y = at
    strokes = (line((x - reach, y - side * reach), (x + reach, y + side * reach)) for side in (-1, 1))
    pen.draw(together(*strokes), stroke=pen.colours.ink, width=0.4 * reach)


def draw_strike(pen: Pen, at: Point, cell: float) -> None:
    """Across a numbered token, to show that it is no longer there to eat."""
    tile = Box.around(at, TILE * cell, TILE * cell)
    stroke = line(tile.at(0.14, 0.6), tile.at(0.86, 0.1))
    pen.draw(stroke, stroke=WHITE, width=0.16 * cell)
    pen.draw(stroke, stroke=pen.colours.ink, width=0.075 * cell)
