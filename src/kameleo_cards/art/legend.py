"""The legend of the pictures of tries."""

import math
from collections.abc import Sequence
from enum import StrEnum

from kameleo_cards.art import symbols
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.tokens import draw_eaten_token
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.rules.grid import Kind
from kameleo_cards.wording.words import Words

_ROW = 7.2
_SYMBOL_WIDTH = 7.5
_NARROWEST_ENTRY = 38.0
_CELL = 6.5


class Symbol(StrEnum):
    WALK = "walk"
    MISSED = "missed"
    SURE = "sure"
    OPEN = "open"
    BITE = "bite"
    EATEN = "eaten"
    MARK = "mark"
    START = "start"


def legend_height(entries: Sequence[Symbol], width: float) -> float:
    return _ROW * math.ceil(len(entries) / _columns(entries, width))


def draw_legend(pen: Pen, box: Box, entries: Sequence[Symbol], words: Words) -> None:
    columns = _columns(entries, box.width)
    for symbol, slot in zip(entries, box.tiles(columns, math.ceil(len(entries) / columns)), strict=False):
        picture, text = slot.split_left(_SYMBOL_WIDTH)
        _draw_symbol(pen, symbol, picture.centre)
        pen.label(words(f"legend_{symbol}"), text.inset(1, 0.5), Font.REGULAR, 8, align="left", most_lines=2)


def _columns(entries: Sequence[Symbol], width: float) -> int:
    return max(1, min(len(entries), int(width / _NARROWEST_ENTRY)))


def _draw_symbol(pen: Pen, symbol: Symbol, at: Point) -> None:
    x, y = at
    match symbol:
        case Symbol.WALK:
            symbols.draw_walk_line(pen, line((x - 2.4, y), (x + 2.2, y)), _CELL)
            symbols.draw_walk_end(pen, (x + 2.2, y), (0, 1), _CELL)
        case Symbol.MISSED:
            symbols.draw_no_entry(pen, at, _CELL)
        case Symbol.SURE:
            symbols.draw_sure_stop(pen, at, _CELL)
        case Symbol.OPEN:
            symbols.draw_open_stop(pen, at, _CELL)
        case Symbol.BITE:
            symbols.draw_bite_number(pen, 1, Kind.BEETLE, at, _CELL)
        case Symbol.EATEN:
            draw_eaten_token(pen, at, 4.6)
        case Symbol.MARK:
            symbols.draw_halo(pen, (x - 1.9, y), 1.3, 0.8 * _CELL)
            symbols.draw_frame(pen, (x + 1.8, y), 0.5 * _CELL)
        case Symbol.START:
            symbols.draw_flag(pen, at, 1.2 * _CELL)
