"""A picture of what goes wrong. It names its caption's stops, and shows only what has been taught."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art import symbols
from kameleo_cards.art.board import BoardLayout, draw_piece, draw_ring, draw_stop
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.try_picture import draw_tried_grid, draw_walk_to_its_end
from kameleo_cards.products.lessons.stop_names import NamedBoard
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import Sign, sure_stops
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.grid import Stop
from kameleo_cards.wording.words import Words

_CELL = 12.0
_REACH = 0.46 * _CELL
_HALO = 0.34 * _CELL
_PIECE = 1.15 * _CELL
_FLAG = 0.5 * _CELL
_NAME_SIZE = 9


class FailurePicture(NamedTuple):
    failure: Try
    chapter: Chapter
    starts: Sequence[Stop] = ()
    """Those that fail for this reason. They get flags."""
    first_number: int = 1
    """Of the try's bites."""

    @property
    def trouble(self) -> tuple[Stop, ...]:
        """The stops that the reason is about."""
        _, end, sighting = self.failure
        return sighting.stops if sighting else (end.stop,)

    def draw(self, pen: Pen, box: Box, words: Words) -> None:
        shape = self.failure.end.grid.shape
        layout = BoardLayout(shape, (0, 0), _CELL, _REACH)
        depths = {stop: self._depth(stop) for stop in shape.stops}
        named = {*self.trouble, *self.starts, *(bite.stop for bite in self.failure.bites[:1])}
        NamedBoard(layout, depths, named, _NAME_SIZE).draw(
            pen, box, words, lambda pen: self._draw(pen, layout)
        )

    def _depth(self, stop: Stop) -> float:
        depth = _PIECE if stop == self.failure.end.stop else _REACH + _HALO
        return depth + _FLAG if stop in self.starts else depth

    def _draw(self, pen: Pen, layout: BoardLayout) -> None:
        bites, end, sighting = self.failure
        draw_tried_grid(pen, layout, self.failure, self.first_number)
        for cell in sorted(sighting.cells if sighting else ()):
            symbols.draw_frame(pen, layout.cell_point(cell), _CELL)
        draw_ring(pen, layout, 0.7, 2.4)
        if self.chapter.signs:
            draw_walk_to_its_end(pen, layout, end)
        sure = sure_stops(end) if Sign.EMPTY_STOP in self.chapter.signs else []
        for stop in layout.shape.stops:
            at = layout.stop_point(stop)
            if stop in self.trouble and not (stop == end.stop and pen.theme.is_piece_upright):
                symbols.draw_halo(pen, at, 1.3 * _HALO if stop == end.stop else _HALO, _CELL)
            if stop == end.stop:
                continue
            if stop in sure:
                symbols.draw_sure_stop(pen, at, _CELL)
            else:
                draw_stop(pen, at, 0.13 * _CELL)
        for number, bite in enumerate(bites, self.first_number):
            symbols.draw_bite_number(pen, number, bite.kind, layout.stop_point(bite.stop), _CELL)
        if pen.theme.is_piece_upright and end.stop in self.trouble:
            symbols.draw_upright_piece_in_halo(pen, layout, end.stop, _PIECE)
        else:
            draw_piece(pen, layout, end.stop, _PIECE)
        for start in self.starts:
            symbols.draw_flag(pen, layout.stop_point(start, self._depth(start) - _REACH - _FLAG / 2), _CELL)
