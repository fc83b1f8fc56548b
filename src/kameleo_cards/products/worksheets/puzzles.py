"""Puzzles side by side on a page, each with as many spare grids as there is room for."""

from collections.abc import Sequence
from itertools import product

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import SMALLEST_CELL, cell_for, draw_pencil_grid, least_size
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.products.page import dotted
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import counted, one_line, quoted
from kameleo_cards.wording.words import Words

ARRANGEMENTS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)], 6: [(2, 3), (3, 2)]}
"""The columns and rows for each number of puzzles on a page."""
_HEADING = 6.4
_BETWEEN = 4.0
_MOST_TRIES = 4


def puzzles_per_page(cards: Sequence[Card], room: Box, per_page: int | None = None) -> int:
    """How many of these cards share a page, whichever come together. Raises FitError if one cannot fit."""
    return len(arrange(cards, room, per_page))


def draw_puzzle_page(
    pen: Pen, cards: Sequence[Card], room: Box, words: Words, *, solved: bool = False, captions: bool = True
) -> None:
    """Lay out and draw up to six cards, with one size of cell and equally many spare grids for each.

    The layout depends only on the grids, their given starts and the room. So with `solved`, which writes
    each solution into its card's first grid, the page is the key to the same call without it.
    Without `captions`, a heading leaves out the card's title, chapter and level.
    """
    slots = arrange(cards, room, min(count for count in ARRANGEMENTS if count >= len(cards)))
    cell = min(cell_for(card.grid.shape, _under_heading(slots[0]).size) for card in cards)
    for card, slot in zip(cards, slots, strict=False):
        if captions:
            _draw_heading(pen, card, slot.inset(1.2, 0).top_strip(_HEADING), bool(card.given_start), words)
        size = Size(card.grid.shape.columns * cell, card.grid.shape.rows * cell).grown(8.2)
        box = Box.around(_under_heading(slot).centre, *size)
        draw_pencil_grid(
            pen, card.grid, box, card.given_start, card.solution.replay(card.grid) if solved else ()
        )


def arrange(cards: Sequence[Card], room: Box, per_page: int | None) -> list[Box]:
    """A page's slots. By default, as many as fit, up to four."""
    shapes = {card.grid.shape: card for card in cards}
    arrangements = ARRANGEMENTS[per_page] if per_page else ARRANGEMENTS[4] + ARRANGEMENTS[2] + ARRANGEMENTS[1]
    for columns, rows in arrangements:
        slots = room.tiles(columns, rows)
        space = _under_heading(slots[0]).size
        misfits = [card for shape, card in shapes.items() if not _fits(shape, space)]
        if not misfits:
            return slots
    card = misfits[0]
    fewer = f"a lower {named('per_page')}, " if len(slots) > 1 else ""
    raise FitError(
        f"the {card.grid.shape} grid of card {quoted(card.id)} needs {least_size(card.grid.shape)} to "
        f"write in, and with {counted(len(slots), 'puzzle')} a page it has {space}: "
        f"choose {fewer}a larger {named('paper')}, or other {named('cards')}"
    )


def draw_puzzles(
    pen: Pen, cards: Sequence[Card], slots: Sequence[Box], give_start: bool, words: Words
) -> None:
    if len(cards) <= len(slots) / 2:  # what a last page has to spare goes to further tries
        first, last = slots[0], slots[-1]
        whole = Box(first.left, first.top, last.right - first.left, last.bottom - first.top)
        roomier = whole.tiles(1, len(cards))
        if all(_fits(card.grid.shape, _under_heading(roomier[0]).size) for card in cards):
            slots = roomier
    for card, slot in zip(cards, slots, strict=False):
        _draw_heading(pen, card, slot.inset(1.2, 0).top_strip(_HEADING), give_start, words)
        for box in _tries(card.grid.shape, _under_heading(slot)):
            draw_pencil_grid(pen, card.grid, box, card.solution.start if give_start else None)


def _under_heading(slot: Box) -> Box:
    return slot.inset(1.5, 0).without_top(_HEADING).without_bottom(0.6)


def _fits(shape: Shape, room: Size) -> bool:
    return cell_for(shape, room) >= SMALLEST_CELL


def _tries(shape: Shape, room: Box) -> list[Box]:
    """Boxes for as many copies of a grid as fit, and of equally many, the largest."""
    fitting = []
    for columns, rows in product((1, 2, 3), repeat=2):
        boxes = [tile.inset(_BETWEEN / 2) for tile in room.inset(-_BETWEEN / 2).tiles(columns, rows)]
        if len(boxes) <= _MOST_TRIES and _fits(shape, boxes[0].size):
            fitting.append(boxes)
    return max(fitting, key=lambda boxes: (len(boxes), cell_for(shape, boxes[0].size)))


def _draw_heading(pen: Pen, card: Card, box: Box, give_start: bool, words: Words) -> None:
    shades = pen.colours.levels[card.level]
    pen.draw(line(box.at(0, 0.08), box.at(1, 0.08)), stroke=shades.edge, width=0.3)
    width = min(pen.width_of(card.id, ID_SLOT.font, 13) + 0.1, max(ID_SLOT.width, box.width / 3))
    name, rest = box.without_top(0.8).split_left(width)
    pen.label(card.id, name, ID_SLOT.font, 13, shades.dark, "left")
    start = words("sheet_start", stop=words.stop(card.solution.start)) if give_start else ""
    notes = dotted(one_line(card.title or ""), words(f"level_{card.level}"), start)
    pen.label(notes, rest.without_left(3), Font.REGULAR, 9.5, align="left", most_lines=2)
