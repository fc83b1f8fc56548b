"""Pictures of play, drawn from the rules engine's own positions."""

from collections.abc import Sequence

from kameleo_cards.art.bare_pen import Align
from kameleo_cards.art.board import (
    TILE,
    BoardLayout,
    draw_arrow,
    draw_grid,
    draw_piece,
    draw_ring,
    draw_stop,
    draw_track,
)
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import circle, line, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.lettering.setting import LEADING, wrap
from kameleo_cards.rules.grid import Grid, Kind, Side, Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.words import Words

_PIECE = 1.25
_STOP_NAME_WIDTH = 15
_NAME_SIZE = 7.5
_BETWEEN_NAMES = 2.0


def draw_position(pen: Pen, box: Box, position: Position, bite: Kind | None) -> None:
    """A position, with the tongue and the move of the bite that is about to be taken."""
    shape = position.grid.shape
    cell = min(box.width / (shape.columns + 2 * _PIECE), box.height / (shape.rows + 2 * _PIECE))
    layout = BoardLayout(shape, box.centre, cell, 0.36 * cell)
    prey = position.prey(bite) if bite else frozenset()
    walked = layout.walk(position.stop, len(prey))
    draw_grid(pen, layout, position.grid, eaten=frozenset(position.grid.insects) - position.remaining)
    if walked:
        draw_track(pen, layout, walked, 0.08 * cell)
    for stop in shape.stops:
        draw_stop(pen, layout.stop_point(stop), 0.12 * cell)
    for stop in walked:
        draw_arrow(pen, layout, stop, 0.26 * cell)
    if bite:
        pen.draw(circle(*layout.stop_point(position.bite(bite).stop), 0.17 * cell), pen.colours.brand.dark)
    for eaten in sorted(prey):
        frame = Box.around(layout.cell_point(eaten), TILE * cell, TILE * cell)
        pen.draw(rectangle(frame, 0.16 * cell), stroke=pen.colours.bite, width=0.1 * cell)
    if prey:
        snout, tip = (layout.stop_point(position.stop, depth * cell) for depth in (-0.1, -0.44))
        pen.draw(line(snout, tip), stroke=pen.colours.bite, width=0.14 * cell)
    draw_piece(pen, layout, position.stop, _PIECE * cell)


def draw_stops(pen: Pen, box: Box, grid: Grid, words: Words) -> None:
    """A grid with its whole ring, and the name of every stop."""
    shape = grid.shape
    cell = min((box.width - 2 * _STOP_NAME_WIDTH) / (shape.columns + 1), (box.height - 8) / (shape.rows + 1))
    layout = BoardLayout(shape, box.centre, cell, 0.32 * cell)
    draw_grid(pen, layout, grid)
    draw_ring(pen, layout, width=0.06 * cell, arrow=0.2 * cell)
    for stop in shape.stops:
        draw_stop(pen, layout.stop_point(stop), 0.13 * cell)
    for side in Side:
        stops = sorted(stop for stop in shape.stops if stop.side is side)
        if side.faces_column:
            _name_columns(pen, layout, stops, words)
        else:
            for stop in stops:
                _name_row(pen, box, layout, stop, words)


def _name_row(pen: Pen, box: Box, layout: BoardLayout, stop: Stop, words: Words) -> None:
    """A name that would run out of the box takes more lines."""
    x, y = layout.stop_point(stop, 2.6)
    align: Align = "right" if stop.side is Side.LEFT else "left"
    room = x - box.left if stop.side is Side.LEFT else box.right - x
    lines = wrap(words.stop(stop), pen.typeface[Font.REGULAR], _NAME_SIZE, room)
    for index, text in enumerate(lines):
        down = (index - (len(lines) - 1) / 2) * _NAME_SIZE * POINT * LEADING
        pen.text(text, (x, y + down), Font.REGULAR, _NAME_SIZE, align=align)


def _name_columns(pen: Pen, layout: BoardLayout, stops: Sequence[Stop], words: Words) -> None:
    """Where whole names would crowd each other, the first stop names the side for all."""
    widest = max(pen.width_of(words.stop(stop), Font.REGULAR, _NAME_SIZE) for stop in stops)
    for stop in stops:
        x, y = layout.stop_point(stop, 3.4)
        if widest + _BETWEEN_NAMES <= layout.cell:
            pen.text(words.stop(stop), (x, y), Font.REGULAR, _NAME_SIZE)
        elif stop.number > 1:
            pen.text(str(stop.number), (x, y), Font.REGULAR, _NAME_SIZE)
        else:
            width = _STOP_NAME_WIDTH + layout.cell
            room = Box(x + 0.8 - width, y - 2, width, 4)
            pen.label(words.stop(stop), room, Font.REGULAR, _NAME_SIZE, align="right")
