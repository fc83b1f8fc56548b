"""A play mat for each shape of grid, since a spare stop on a larger mat would be counted."""

from functools import partial

from kameleo_cards.art.board import BoardLayout, draw_empty_cells, draw_ring
from kameleo_cards.art.colours import Colour
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.words import Words
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.products.kit.playing_pieces import TOKEN
from kameleo_cards.products.page import HEADING, Order, back_to_back, draw_heading
from kameleo_cards.rules.grid import Shape

_CELL = TOKEN + 3
_STOP = 9.8
_REACH = _STOP + 2.6


def mat_leaves(order: Order) -> list[Leaf]:
    shapes = sorted({card.grid.shape for card in order.deck.cards}, key=lambda shape: (shape.area, shape))
    return back_to_back(
        [
            partial(
                _draw_mat,
                shape=shape,
                page=order.page_for(f"the {shape} mat", _size(shape)),
                words=order.words,
            )
            for shape in shapes
        ]
    )


def _size(shape: Shape) -> Size:
    ring = Size(shape.columns * _CELL, shape.rows * _CELL).grown(_REACH + _STOP + 0.5)
    return Size(ring.width, HEADING + ring.height)


def _draw_mat(pen: Pen, shape: Shape, page: Box, words: Words) -> None:
    title = words("mat_title", rows=shape.rows, columns=shape.columns)
    layout = BoardLayout(shape, draw_heading(pen, page, title, words("mat_text")).centre, _CELL, _REACH)
    draw_empty_cells(pen, layout, _CELL - 1.4)
    draw_ring(pen, layout, width=1.6, arrow=5)
    for stop in shape.stops:
        at = layout.stop_point(stop)
        pen.draw(circle(*at, _STOP), Colour(pen.colours.ground.full), pen.colours.brand.edge, 0.8)
        pen.label(
            words.stop(stop), Box.around(at, 1.75 * _STOP, _STOP), Font.BOLD, 9.5, pen.colours.brand.dark
        )
