"""Hints that spoil little: the starts on one page, and the first bites on another."""

from collections.abc import Callable, Sequence
from functools import partial

from kameleo_cards.art.board import BoardLayout, draw_empty_cells, draw_piece
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.lettering.words import Words
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.products.page import HEADING, Order, back_to_back, draw_heading
from kameleo_cards.support.batches import batched

_ENTRY = Size(37, 18.5)

_Hint = Callable[[Pen, Card, Box, Words], str]
"""Draws a hint's picture in the box, and returns its words."""


def hint_leaves(order: Order) -> list[Leaf]:
    page = order.page_for("the hint sheet", Size(3 * _ENTRY.width, HEADING + _ENTRY.height))
    grid = int(page.width / _ENTRY.width), int((page.height - HEADING) / _ENTRY.height)
    pages: list[Drawing] = [
        partial(
            _draw_page,
            cards=cards,
            page=page,
            grid=grid,
            name=name,
            hint=hint,
            words=order.words,
        )
        for cards in batched(order.deck.cards, grid[0] * grid[1])
        for name, hint in (("hint_start", _start), ("hint_bite", _first_bite))
    ]
    return back_to_back(pages)


def _draw_page(
    pen: Pen, cards: Sequence[Card], page: Box, grid: tuple[int, int], name: str, hint: _Hint, words: Words
) -> None:
    table = draw_heading(pen, page, words(f"{name}_title"), words(f"{name}_text"))
    for card, slot in zip(cards, table.tiles(*grid), strict=False):
        shades, entry = pen.colours.levels[card.level], slot.inset(0.7)
        pen.draw(rectangle(entry, 2), stroke=shades.edge, width=0.3)
        text, picture = entry.inset(1.6, 0.8).split_left(entry.width - entry.height - 0.8)
        id_box, words_box = text.inset(0, 1).tiles(1, 2)
        pen.label(card.id, id_box, ID_SLOT.font, 15, shades.dark, "left")
        pen.label(hint(pen, card, picture, words), words_box, Font.REGULAR, 9, align="left")


def _start(pen: Pen, card: Card, box: Box, words: Words) -> str:
    shape, start = card.grid.shape, card.solution.start
    length = 0.4 * min(box.size)
    along, across = shape if start.side.faces_column else reversed(shape)
    cell = min((min(box.size) - length) / along, min(box.size) / (across + 0.6))
    # The grid and the chameleon are centred together.
    probe = BoardLayout(shape, (0, 0), cell)
    (x, y), (edge_x, edge_y) = probe.stop_point(start, length / 2), probe.stop_point(start)
    layout = BoardLayout(shape, (box.centre[0] - x + edge_x, box.centre[1] - y + edge_y), cell)
    draw_empty_cells(pen, layout, 0.9 * cell)
    draw_piece(pen, layout, start, length)
    return words.stop(start)


def _first_bite(pen: Pen, card: Card, box: Box, words: Words) -> str:
    kind = card.solution.eat[0]
    draw_token(pen, kind, box.centre, 0.8 * min(box.size))
    return words(str(kind))
