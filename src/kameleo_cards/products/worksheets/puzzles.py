"""A page of puzzles, each under its heading and with its spare grids."""

import math
from collections.abc import Sequence

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import draw_pencil_grid, least_size
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.layout import lay_out, tight_room
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import counted, one_line, quoted
from kameleo_cards.wording.words import Words

PER_PAGE = (1, 2, 4, 6)
"""The numbers of puzzles on a page that can be asked for."""
MOST_BY_DEFAULT = 4


def puzzles_per_page(cards: Sequence[Card], room: Box, per_page: int | None) -> int:
    """How many of these cards share a page, whichever come together. Raises FitError if one cannot fit.

    By default, as many as fit, up to four.
    """
    counts = [per_page] if per_page else [MOST_BY_DEFAULT, 2, 1]
    for count in counts:
        if lay_out(cards, room, count):
            return count
    raise _misfit(cards, room, counts[-1])


def draw_puzzle_page(pen: Pen, cards: Sequence[Card], room: Box, words: Words) -> None:
    """Lay out and draw up to six cards, with one size of cell and equally many spare grids for each."""
    layout = lay_out(cards, room)
    if layout is None:
        raise _misfit(cards, room, len(cards))
    for card, place in zip(cards, layout.puzzles, strict=True):
        first, *spares = place.grids
        rule = place.whole.inset(1.2, 0.5)
        pen.draw(line(rule.at(0, 0), rule.at(1, 0)), stroke=pen.colours.levels[card.level].edge, width=0.4)
        _draw_heading(pen, card, first.heading.inset(1.2, 0).without_top(0.8), words)
        draw_pencil_grid(pen, card.grid, first.grid, card.given_start, cell=layout.cell)
        for heading, box in spares:
            label = dotted(card.id, words("sheet_spare"))
            pen.label(label, heading.inset(1.2, 0).bottom_strip(5), Font.REGULAR, 8.5, align="left")
            draw_pencil_grid(pen, card.grid, box, card.given_start, cell=layout.cell)


def start_note(card: Card, words: Words) -> str:
    """For a heading. Empty if the card gives no start."""
    return words("sheet_start", stop=words.stop(card.given_start)) if card.given_start else ""


def _draw_heading(pen: Pen, card: Card, box: Box, words: Words) -> None:
    width = min(pen.width_of(card.id, ID_SLOT.font, 13) + 0.1, max(ID_SLOT.width, box.width / 3))
    name, rest = box.split_left(width)
    pen.label(card.id, name, ID_SLOT.font, 13, pen.colours.levels[card.level].dark, "left")
    notes = dotted(_caption(card, words), start_note(card, words))
    pen.label(notes, rest.without_left(3), Font.REGULAR, 9.5, align="left", most_lines=2)


def _caption(card: Card, words: Words) -> str:
    chapter = words(f"chapter_{card.course_chapter}") if card.course_chapter else ""
    return dotted(one_line(card.title or chapter), words(f"level_{card.level}"))


def _misfit(cards: Sequence[Card], room: Box, count: int) -> FitError:
    """Names a card that is too large for the usual arrangement of this many puzzles."""
    columns = 1 if count < MOST_BY_DEFAULT else 2
    space = tight_room(room.tiles(columns, math.ceil(count / columns))[0]).size
    card = next(card for card in cards if not least_size(card.grid.shape).fits_in(space))
    fewer = f"a lower {named('per_page')}, " if count > 1 else ""
    return FitError(
        f"the {card.grid.shape} grid of card {quoted(card.id)} needs {least_size(card.grid.shape)} to "
        f"write in, and with {counted(count, 'puzzle')} a page it has {space}: "
        f"choose {fewer}a larger {named('paper')}, or other {named('cards')}"
    )
