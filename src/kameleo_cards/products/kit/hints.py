"""Hints that spoil little. A list leads from each card to a box, whose neighbours name no card."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.board import BoardLayout, draw_empty_cells, draw_piece
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.products.page import HEADING, KitSpec, draw_heading
from kameleo_cards.support.batches import batched
from kameleo_cards.wording.hints import hint_ladder
from kameleo_cards.wording.words import Words

_LINE = 6.6
"""The height of an entry in the list."""
_ID_SIZE = 10
_TAG = 2.5
_ROW_NAMES = "ABCDEFGHJKMNPQRSTUV"
_BETWEEN = 4.0
_SMALLEST_PAGE = Size(60, 60)


class _Series(NamedTuple):
    """One kind of hint, with pages of its own."""

    name: str
    tile: Size
    draw: Callable[[Pen, Card, Box, Words], None]
    suits: Callable[[Card], bool] = lambda card: True


class _Plan(NamedTuple):
    page: Box
    entries: int
    tiles: int
    """How many of each there are across the page."""


def hint_pages(spec: KitSpec) -> list[Drawing]:
    return hints_on(spec.page_for("the hint sheet", _SMALLEST_PAGE), spec.deck.cards, spec.style)


def hints_on(page: Box, cards: Sequence[Card], style: Style, without: str = "") -> list[Drawing]:
    chosen = {it: [card for card in cards if it.suits(card)] for it in _SERIES if it.name != without}
    return [it for series, suited in chosen.items() if suited for it in _pages(series, suited, page, style)]


def _pages(series: _Series, cards: Sequence[Card], page: Box, style: Style) -> list[Drawing]:
    fixed, font = HEADING + _BETWEEN, style.theme.typeface[ID_SLOT.font]
    entry = min(ID_SLOT.width, max(font.width_of(card.id, _ID_SIZE) for card in cards)) + 2 * _TAG + 4.5
    plan = _Plan(page, min(10, int(page.width / entry)), int(page.width / series.tile.width))

    def height(count: int) -> float:
        return (
            fixed
            + math.ceil(count / plan.entries) * _LINE
            + math.ceil(count / plan.tiles) * series.tile.height
        )

    most = max(count for count in range(1, 100) if height(count) <= page.height + 1e-6)
    even = math.ceil(len(cards) / math.ceil(len(cards) / most))
    return [
        partial(_draw_page, cards=it, series=series, plan=plan, words=style.words)
        for it in batched(cards, even)
    ]


def _scattered(cards: Sequence[Card], columns: int, first: int) -> list[Card]:
    """In an order that keeps cards which are played in turn far apart on the page."""
    count = len(cards)

    def nearest_neighbour(stride: int) -> int:
        apart = (stride * tiles % count for tiles in (1, columns - 1, columns, columns + 1) if tiles < count)
        return min((min(gap, count - gap) for gap in apart), default=0)

    stride = max((it for it in range(1, count + 1) if math.gcd(it, count) == 1), key=nearest_neighbour)
    return [cards[(first + tile * stride) % count] for tile in range(count)]


def _draw_page(pen: Pen, cards: Sequence[Card], series: _Series, plan: _Plan, words: Words) -> None:
    text = f"{words(f'{series.name}_text')} {words('hint_lookup')}"
    rest = draw_heading(pen, plan.page, words(f"{series.name}_title"), text)
    shown = _scattered(cards, plan.tiles, (_SERIES.index(series) + 1) * len(cards) // 4)
    lines, rows = (math.ceil(len(cards) / across) for across in (plan.entries, plan.tiles))
    entries, rest = rest.split_top(lines * _LINE)
    for card, slot in zip(cards, entries.tiles(plan.entries, lines), strict=False):
        _draw_entry(pen, card, _box_name(shown.index(card), plan), slot.inset(0.45))
    tiles = rest.split_top(_BETWEEN)[1].split_top(rows * series.tile.height)[0].tiles(plan.tiles, rows)
    for index, (card, slot) in enumerate(zip(shown, tiles, strict=False)):
        tile = slot.inset(0.6)
        pen.draw(rectangle(tile, 2), pen.colours.paper, pen.colours.brand.edge, 0.2)
        series.draw(pen, card, tile.inset(1), words)
        _draw_tag(pen, _box_name(index, plan), (tile.left + _TAG + 0.5, tile.top + _TAG + 0.5))


def _box_name(index: int, plan: _Plan) -> str:
    """Row and column, which cannot be taken for a card's number, and are found without a search."""
    row, column = divmod(index, plan.tiles)
    return f"{_ROW_NAMES[row]}{column + 1}"


def _draw_tag(pen: Pen, name: str, at: Point) -> None:
    pen.stamp(_tag, at=at, scale=_TAG / 50)
    pen.text(name, at, Font.BOLD, 7.5)


def _tag(pen: Pen) -> None:
    pen.draw(circle(0, 0, 48), WHITE, pen.colours.guide, 6)


def _draw_entry(pen: Pen, card: Card, tag: str, box: Box) -> None:
    shades = pen.colours.levels[card.level]
    pen.draw(rectangle(box, box.height / 2), shades.light, shades.edge, 0.2)
    name, disc = box.split_left(box.width - box.height)
    pen.label(card.id, name.split_left(2)[1], ID_SLOT.font, _ID_SIZE, shades.dark, "left")
    _draw_tag(pen, tag, disc.centre)


def _captioned(pen: Pen, box: Box, caption: str) -> Box:
    """Returns the room for the picture, clear of the box's name."""
    foot, picture = box.split_bottom(3.2)
    pen.label(caption, foot, Font.REGULAR, 8.5)
    return picture.split_left(2 * _TAG - 0.6)[1]


def _reason(pen: Pen, card: Card, box: Box, words: Words) -> None:
    text = hint_ladder(card.grid, card.solution, [], words)[0].text
    pen.label(text, box.split_left(2 * _TAG + 0.8)[1], Font.REGULAR, 8, align="left", most_lines=5)


def _start(pen: Pen, card: Card, box: Box, words: Words) -> None:
    shape, start = card.grid.shape, card.solution.start
    box = _captioned(pen, box, words.stop(start))
    length = 0.4 * min(box.size)
    along, across = shape if start.side.faces_column else reversed(shape)
    cell = min((min(box.size) - length) / along, min(box.size) / (across + 0.6))
    # The grid and the chameleon are centred together.
    probe = BoardLayout(shape, (0, 0), cell)
    (x, y), (edge_x, edge_y) = probe.stop_point(start, length / 2), probe.stop_point(start)
    layout = BoardLayout(shape, (box.centre[0] - x + edge_x, box.centre[1] - y + edge_y), cell)
    draw_empty_cells(pen, layout, 0.9 * cell)
    draw_piece(pen, layout, start, length)


def _first_bite(pen: Pen, card: Card, box: Box, words: Words) -> None:
    kind = card.solution.eat[0]
    box = _captioned(pen, box, words(str(kind)))
    draw_token(pen, kind, box.centre, 0.85 * min(box.size))


_SERIES = [
    _Series("hint_reason", Size(46, 16.5), _reason, lambda card: card.solutions == 1),
    _Series("hint_start", Size(23, 22), _start),
    _Series("hint_bite", Size(23, 22), _first_bite),
]
