"""A picture of a try: its bites, the walk that is left, and the sign that shows."""

import math
from collections.abc import Sequence, Set
from itertools import takewhile
from typing import NamedTuple

from kameleo_cards.art import symbols
from kameleo_cards.art.board import BoardLayout, draw_arrow, draw_grid, draw_piece, draw_track
from kameleo_cards.art.geometry import Box, Point, Size, moved, towards
from kameleo_cards.art.outlines import line, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.puzzles.reasoning.signs import Sign, sure_stops, walk
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.grid import Cell, Side, Stop
from kameleo_cards.rules.solo import Bite, Position

# In cells.
_PIECE = 1.2
_REACH = 0.46
_HALO = 0.36
_FLAG_BEYOND_STOP = 0.62
_WIDE_MARGIN, _NARROW_MARGIN = 1.36, 0.9


class TryPicture(NamedTuple):
    failure: Try
    first_number: int = 1
    """Of the try's bites."""
    starts: Sequence[Stop] = ()
    """Those that get a flag."""

    def size(self, cell: float) -> Size:
        """Pictures of one grid are equally wide, so they line up in a column."""
        rows, columns = self.failure.end.grid.shape
        height = rows + _margin(self, Side.TOP) + _margin(self, Side.BOTTOM)
        return Size((columns + 2 * _WIDE_MARGIN) * cell, height * cell)

    def draw(self, pen: Pen, box: Box) -> None:
        """As large as fits."""
        bites, end, _ = self.failure
        layout = _layout(self, box)
        draw_tried_grid(pen, layout, self.failure, self.first_number)
        _draw_trail(pen, layout, bites)
        draw_walk_to_its_end(pen, layout, end)
        _draw_sighting(pen, layout, self.failure)
        _draw_stops_ahead(pen, layout, end)
        for number, bite in enumerate(bites, self.first_number):
            symbols.draw_bite_number(pen, number, bite.kind, layout.stop_point(bite.stop), layout.cell)
        if pen.theme.is_piece_upright and end.stop in _marked_stops(self.failure):
            symbols.draw_upright_piece_in_halo(pen, layout, end.stop, _PIECE * layout.cell)
        else:
            draw_piece(pen, layout, end.stop, _PIECE * layout.cell)
        for start in self.starts:
            symbols.draw_flag(pen, _flag_point(layout, start, end.stop), layout.cell)


def draw_walk(pen: Pen, box: Box, position: Position) -> None:
    """A position before any bite, with its walk and its sure stops."""
    layout = _layout(TryPicture(Try((), position, None)), box)
    draw_grid(pen, layout, position.grid)
    draw_walk_to_its_end(pen, layout, position)
    _draw_stops_ahead(pen, layout, position)
    draw_piece(pen, layout, position.stop, _PIECE * layout.cell)


def _margin(picture: TryPicture, side: Side) -> float:
    is_taken = any(stop.side is side for stop in (picture.failure.end.stop, *picture.starts))
    return _WIDE_MARGIN if is_taken else _NARROW_MARGIN


def _layout(picture: TryPicture, box: Box) -> BoardLayout:
    in_cells = picture.size(1)
    cell = min(box.width / in_cells.width, box.height / in_cells.height)
    x, y = box.centre
    y += (_margin(picture, Side.TOP) - _margin(picture, Side.BOTTOM)) / 2 * cell
    return BoardLayout(picture.failure.end.grid.shape, (x, y), cell, _REACH * cell)


def draw_tried_grid(pen: Pen, layout: BoardLayout, failure: Try, first_number: int) -> None:
    grid = failure.end.grid
    numbers = {cell: number for number, bite in enumerate(failure.bites, first_number) for cell in bite.cells}
    earlier = frozenset(grid.insects.keys() - failure.end.remaining - numbers.keys())
    draw_grid(pen, layout, grid, earlier, numbers)
    for cell in sorted(numbers):
        symbols.draw_strike(pen, layout.cell_point(cell), layout.cell)


def _trail(layout: BoardLayout, bites: Sequence[Bite]) -> list[Stop]:
    """The stops that the bites have left behind."""
    return [stop for bite in bites for stop in layout.walk(bite.stop, len(bite.cells))]


def _draw_trail(pen: Pen, layout: BoardLayout, bites: Sequence[Bite]) -> None:
    if trail := _trail(layout, bites):
        draw_track(pen, layout, trail, 0.04 * layout.cell)
        for stop in trail:
            draw_arrow(pen, layout, stop, 0.2 * layout.cell)


def draw_walk_to_its_end(pen: Pen, layout: BoardLayout, position: Position) -> None:
    *passed, last = walk(position)
    if passed:
        symbols.draw_walk_line(pen, layout.track(passed), layout.cell)
    onward = _clockwise_at(last)
    buffer = moved(layout.stop_point(last), onward, 0.56 * layout.cell)
    symbols.draw_walk_line(pen, line(layout.stop_point(last), buffer), layout.cell)
    symbols.draw_walk_end(pen, buffer, onward[::-1], layout.cell)


def _draw_stops_ahead(pen: Pen, layout: BoardLayout, position: Position) -> None:
    sure = sure_stops(position)
    for stop in walk(position)[1:]:
        draw = symbols.draw_sure_stop if stop in sure else symbols.draw_open_stop
        draw(pen, layout.stop_point(stop), layout.cell)


def _marked_stops(failure: Try) -> Sequence[Stop]:
    return failure.sighting.stops if failure.sighting else (failure.end.stop,)


def _draw_sighting(pen: Pen, layout: BoardLayout, failure: Try) -> None:
    """With no sign, the trouble is the chameleon's own stop and all that it faces."""
    _, end, sighting = failure
    cells = sighting.cells if sighting else frozenset(end.faced)
    if sighting and sighting.sign is Sign.OUT_OF_REACH:
        _draw_missed_stop(pen, layout, failure, min(cells))
    for stop in _marked_stops(failure):
        if cells:
            _draw_gaze(pen, layout, failure, stop, cells)
        else:
            _draw_empty_line(pen, layout, stop)
        if stop != end.stop:
            symbols.draw_halo(pen, layout.stop_point(stop), _HALO * layout.cell, layout.cell)
        elif not pen.theme.is_piece_upright:  # which is drawn together with its halo
            saddle = layout.stop_point(stop, (_PIECE / 2 + 0.06 - _REACH) * layout.cell)
            symbols.draw_halo(pen, saddle, 0.56 * layout.cell, layout.cell)
    for cell in sorted(cells):
        symbols.draw_frame(pen, layout.cell_point(cell), layout.cell)


def _draw_missed_stop(pen: Pen, layout: BoardLayout, failure: Try, missed: Cell) -> None:
    """Marks the first stop past the walk's end that faces the insect, unless the try has been there."""
    shape, taken = layout.shape, {*_trail(layout, failure.bites), failure.end.stop}
    onward = layout.walk(walk(failure.end)[-1], len(shape.stops))[1:]
    for stop in takewhile(lambda stop: stop not in taken, onward):
        if missed in shape.line(stop):
            _draw_gaze(pen, layout, failure, stop, {missed})
            symbols.draw_no_entry(pen, layout.stop_point(stop), layout.cell)
            return


def _draw_gaze(pen: Pen, layout: BoardLayout, failure: Try, stop: Stop, cells: Set[Cell]) -> None:
    """Dashes from a stop to the nearest of these cells. They pass behind any insect on the way."""
    eye, half = layout.stop_point(stop), layout.cell / 2
    in_line = sorted(layout.shape.line(stop), key=lambda cell: math.dist(eye, layout.cell_point(cell)))
    pictured = failure.end.remaining.union(*(bite.cells for bite in failure.bites))
    near, edge = (layout.stop_point(stop, -depth * layout.cell) for depth in (0.26, _REACH + 0.04))
    symbols.draw_gaze(pen, line(near, edge), layout.cell)
    for cell in takewhile(lambda cell: cell not in cells, in_line):
        if cell not in pictured:
            at = layout.cell_point(cell)
            share = half / math.dist(at, eye)
            symbols.draw_gaze(pen, line(towards(at, eye, share), towards(at, eye, -share)), layout.cell)


def _draw_empty_line(pen: Pen, layout: BoardLayout, stop: Stop) -> None:
    (left, top), *_, (right, bottom) = sorted(map(layout.cell_point, layout.shape.line(stop)))
    around = Box(left, top, right - left, bottom - top).inset(-layout.cell / 2)
    symbols.draw_gaze(pen, rectangle(around, 0.18 * layout.cell), layout.cell)


def _flag_point(layout: BoardLayout, start: Stop, chameleon: Stop) -> Point:
    at = layout.stop_point(start, _FLAG_BEYOND_STOP * layout.cell)
    return moved(at, _clockwise_at(start), -0.58 * layout.cell) if start == chameleon else at


def _clockwise_at(stop: Stop) -> Point:
    return {Side.TOP: (1, 0), Side.RIGHT: (0, 1), Side.BOTTOM: (-1, 0), Side.LEFT: (0, -1)}[stop.side]
