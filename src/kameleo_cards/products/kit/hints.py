"""First, second and third hints, each on pages of their own, with the cards in order in the same columns.

A box holds only plain text, which a glance does not take in. The boxes run across the page, so the lines
under a hint are not the next card's. A few cards get one wide column instead, with a gap under each box.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.colours import LOW_INK_EDGE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font
from kameleo_cards.lettering.setting import ID_SLOT, LEADING, wrap
from kameleo_cards.products.page import HEADING, KitSpec, dotted, draw_heading
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import quoted
from kameleo_cards.wording.paper_hints import paper_hints
from kameleo_cards.wording.words import Words

_TURNS = ("first", "second", "third")
_SIZES = (10, 9.5, 9, 8.5, 8)
_WIDE_SIZES = (12, 11)
_WIDE_GAP = 5.0
_ID_SIZE = 10
_NARROWEST_BOX = 40.0
_BETWEEN_COLUMNS = 2.0
_BETWEEN_ROWS = 1.0
_BESIDE_TEXT = 1.2
_ABOVE_TEXT = 0.5
_MOST_STRETCH = 5.0
_SMALLEST_PAGE = Size(60, 60)


class _CardHint(NamedTuple):
    card: Card
    hint: str


class _HintRow(NamedTuple):
    entries: Sequence[_CardHint]
    height: float


class _HintLayout(NamedTuple):
    size: float
    columns: int
    id_width: float
    pages: list[list[_HintRow]]
    gap: float
    """Between rows."""


def hint_pages(spec: KitSpec) -> list[Drawing]:
    page = spec.page_for("the hint sheet", _SMALLEST_PAGE)
    return [drawing for turn in hints_on(page, spec.deck.cards, spec.style) for drawing in turn]


def hints_on(page: Box, cards: Sequence[Card], style: Style) -> list[list[Drawing]]:
    """The pages of first hints, those of second hints, and those of third hints."""
    words = style.words
    turns: list[list[_CardHint]] = [[] for _ in _TURNS]
    leaves_a_solution = False
    for card in cards:
        is_given = card.given_start is not None
        route = hinted_route(card.grid, card.solution, card.given_start)
        leaves_a_solution |= route != card.solution
        for entries, hint in zip(
            turns, paper_hints(card.grid, route, words, is_given, card.signs), strict=True
        ):
            entries.append(_CardHint(card, hint))
    room = page.without_top(HEADING).size
    layouts = _wide_layouts(turns, room, style) or _best_layouts(turns, room, style)
    notes = [words("sheet_names"), "", words("hints_other_way") if leaves_a_solution else ""]
    draw = partial(_draw_page, page=page, words=words)
    return [
        [partial(draw, rows=rows, turn=turn, note=note, layout=layout) for rows in layout.pages]
        for turn, note, layout in zip(_TURNS, notes, layouts, strict=True)
    ]


def _wide_layouts(turns: Sequence[Sequence[_CardHint]], room: Size, style: Style) -> list[_HintLayout] | None:
    """One column of large type for each turn, if each then takes a single page."""
    for size in _WIDE_SIZES:
        found = (_layout(entries, room, size, 1, style, _WIDE_GAP) for entries in turns)
        layouts = [layout for layout in found if layout and len(layout.pages) == 1]
        if len(layouts) == len(turns):
            return layouts
    return None


def _best_layouts(turns: Sequence[Sequence[_CardHint]], room: Size, style: Style) -> list[_HintLayout]:
    """One for each turn, all with the same columns: the fewest pages, the largest type, the widest boxes."""
    side_by_side = range(int(room.width / _NARROWEST_BOX), 1, -1)
    # A single column, where each hint runs on into the next card's, and then smaller type, are last resorts.
    for counts, sizes in ((side_by_side, _SIZES), ([1], (*_SIZES, SMALLEST_SIZE))):
        choices = []
        for columns in counts:
            found = [_shortest_layout(entries, room, sizes, columns, style) for entries in turns]
            if all(found):
                choices.append([layout for layout in found if layout])
        if choices:
            return min(choices, key=_cost)
    longest = max((entry for entries in turns for entry in entries), key=lambda entry: len(entry.hint))
    raise FitError(
        f"the hints of card {quoted(longest.card.id)} do not fit in {room}: choose a larger {named('paper')}"
    )


def _cost(layouts: Sequence[_HintLayout]) -> tuple[bool, int, float, int]:
    smallest = min(layout.size for layout in layouts)
    pages = sum(len(layout.pages) for layout in layouts)
    return smallest < min(_SIZES), pages, -smallest, layouts[0].columns


def _shortest_layout(
    entries: Sequence[_CardHint], room: Size, sizes: Sequence[float], columns: int, style: Style
) -> _HintLayout | None:
    layouts = (_layout(entries, room, size, columns, style) for size in sizes)
    return min(filter(None, layouts), key=lambda layout: _cost([layout]), default=None)


def _layout(
    entries: Sequence[_CardHint],
    room: Size,
    size: float,
    columns: int,
    style: Style,
    gap: float = _BETWEEN_ROWS,
) -> _HintLayout | None:
    """None if a word is wider than its box, or a box taller than the page."""
    id_font, font = style.theme.typeface[ID_SLOT.font], style.theme.typeface[Font.REGULAR]
    widest_id = max(id_font.width_of(entry.card.id, _ID_SIZE) for entry in entries)
    id_width = min(ID_SLOT.width, widest_id) + 2 * _BESIDE_TEXT
    width = (room.width + _BETWEEN_COLUMNS) / columns - _BETWEEN_COLUMNS - id_width - 2 * _BESIDE_TEXT
    rows = []
    for batch in batched(entries, columns):
        settings = [wrap(entry.hint, font, size, width) for entry in batch]
        height = max(map(len, settings)) * size * POINT * LEADING + 2 * _ABOVE_TEXT + gap
        widest = max(font.width_of(line, size) for lines in settings for line in lines)
        if height > room.height or widest > width:
            return None
        rows.append(_HintRow(batch, height))
    return _HintLayout(size, columns, id_width, _even_pages(rows, room.height), gap)


def _even_pages(rows: Sequence[_HintRow], height: float) -> list[list[_HintRow]]:
    """As few pages as hold the rows, all about equally full."""
    pages = _pages(rows, height)
    while height > 0 and len(pages) > 1 and len(shorter := _pages(rows, height - 2)) == len(pages):
        pages, height = shorter, height - 2
    return pages


def _pages(rows: Sequence[_HintRow], height: float) -> list[list[_HintRow]]:
    pages: list[list[_HintRow]] = []
    free = 0.0
    for row in rows:
        if row.height > free:
            pages.append([])
            free = height
        pages[-1].append(row)
        free -= row.height
    return pages


def _draw_page(
    pen: Pen, rows: Sequence[_HintRow], turn: str, note: str, page: Box, layout: _HintLayout, words: Words
) -> None:
    first, last = rows[0].entries[0].card, rows[-1].entries[-1].card
    span = f"{first.id} – {last.id}" if len(layout.pages) > 1 and first is not last else ""
    title = dotted(words(f"hints_{turn}_title"), span)
    rest = draw_heading(pen, page, title, f"{words(f'hints_{turn}_text')} {note}".strip())
    stretch = min(_MOST_STRETCH, (rest.height - sum(row.height for row in rows)) / len(rows))
    for row in rows:
        strip, rest = rest.split_top(row.height + stretch)
        slots = strip.inset(-_BETWEEN_COLUMNS / 2, 0).tiles(layout.columns)
        for (card, hint), slot in zip(row.entries, slots, strict=False):
            box = slot.inset(_BETWEEN_COLUMNS / 2, (layout.gap + stretch / 3) / 2)
            _draw_box(pen, card, hint, box, layout)


def _draw_box(pen: Pen, card: Card, hint: str, box: Box, layout: _HintLayout) -> None:
    shades = pen.colours.levels[card.level]
    tab, rest = box.split_left(layout.id_width)
    frame, line_width = (LOW_INK_EDGE, 0.1) if pen.low_ink else (shades.edge, 0.2)
    if pen.low_ink and layout.columns == 1:  # only the frames part these hints, so a copier must keep them
        frame, line_width = pen.colours.guide, 0.25
    pen.draw(rectangle(box.inset(0.1, 0), 1.5), pen.colours.paper, frame, line_width)
    pen.draw(rectangle(tab.inset(0.1, 0), 1.5), shades.light, shades.edge, line_width)
    pen.label(card.id, tab.inset(_BESIDE_TEXT - 0.05, 0), ID_SLOT.font, _ID_SIZE, shades.dark)
    room = rest.inset(_BESIDE_TEXT - 0.01, 0)
    pen.label(hint, room, Font.REGULAR, layout.size, align="left", most_lines=len(hint))
