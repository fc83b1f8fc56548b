"""Puzzles side by side on a page, each with as many spare grids as there is room for."""

from collections.abc import Sequence
from itertools import product

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import SMALLEST_CELL, cell_for, draw_pencil_grid, size_of
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import counted, one_line, quoted
from kameleo_cards.wording.words import Words

ARRANGEMENTS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)], 6: [(2, 3), (3, 2)]}
"""The columns and rows for each number of puzzles on a page."""
_HEADING = 6.4
_BETWEEN = 4.0
_MOST_TRIES = 4


def arrange(cards: Sequence[Card], room: Box, per_page: int | None) -> list[Box]:
    """A page's slots. By default, as many as fit, up to four."""
    shapes = {card.grid.shape: card for card in cards}
    for columns, rows in (
        it for count in ([per_page] if per_page else (4, 2, 1)) for it in ARRANGEMENTS[count]
    ):
        slots = room.tiles(columns, rows)
        misfits = [card for shape, card in shapes.items() if not _fits(shape, _under_heading(slots[0]).size)]
        if not misfits:
            return slots
    card, space = misfits[0], _under_heading(slots[0]).size
    fewer = f"a lower {named('per_page')}, " * (len(slots) > 1)
    raise FitError(
        f"the {card.grid.shape} grid of card {quoted(card.id)} needs {size_of(card.grid.shape)} to "
        f"write in, and with {counted(len(slots), 'puzzle')} a page it has {space}: "
        f"choose {fewer}a larger {named('paper')}, or other {named('cards')}"
    )


def draw_puzzles(
    pen: Pen, cards: Sequence[Card], slots: Sequence[Box], give_start: bool, words: Words
) -> None:
    if len(cards) <= len(slots) / 2:  # what a last page has to spare goes to further tries
        whole = Box(*slots[0][:2], slots[-1].right - slots[0].left, slots[-1].bottom - slots[0].top)
        roomier = whole.tiles(1, len(cards))
        slots = (
            roomier if all(_fits(it.grid.shape, _under_heading(roomier[0]).size) for it in cards) else slots
        )
    for card, slot in zip(cards, slots, strict=False):
        _draw_heading(pen, card, slot.inset(1.2, 0).split_top(_HEADING)[0], give_start, words)
        for box in _tries(card.grid.shape, _under_heading(slot)):
            draw_pencil_grid(pen, card.grid, box, card.solution.start if give_start else None)


def _under_heading(slot: Box) -> Box:
    return slot.inset(1.5, 0).split_top(_HEADING)[1].split_bottom(0.6)[1]


def _fits(shape: Shape, room: Size) -> bool:
    return cell_for(shape, room) >= SMALLEST_CELL


def _tries(shape: Shape, room: Box) -> list[Box]:
    def tiled(columns: int, rows: int) -> list[Box]:
        return [it.inset(_BETWEEN / 2) for it in room.inset(-_BETWEEN / 2).tiles(columns, rows)]

    options = (tiled(columns, rows) for columns, rows in product((1, 2, 3), repeat=2))
    fitting = (it for it in options if len(it) <= _MOST_TRIES and _fits(shape, it[0].size))
    return max(fitting, key=lambda it: (len(it), cell_for(shape, it[0].size)))


def _draw_heading(pen: Pen, card: Card, box: Box, give_start: bool, words: Words) -> None:
    shades = pen.colours.levels[card.level]
    pen.draw(line(box.at(0, 0.08), box.at(1, 0.08)), stroke=shades.edge, width=0.3)
    width = min(pen.width_of(card.id, ID_SLOT.font, 13) + 0.1, max(ID_SLOT.width, box.width / 3))
    name, rest = box.split_top(0.8)[1].split_left(width)
    pen.label(card.id, name, ID_SLOT.font, 13, shades.dark, "left")
    start = words("sheet_start", stop=words.stop(card.solution.start)) * give_start
    notes = " · ".join(filter(None, [one_line(card.title or ""), words(f"level_{card.level}"), start]))
    pen.label(notes, rest.split_left(3)[1], Font.REGULAR, 9.5, align="left", most_lines=2)
