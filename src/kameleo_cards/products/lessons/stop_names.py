"""A board with the names of some stops around it. The board shrinks to fit, and the names do not."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from kameleo_cards.art.board import BoardLayout
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.piece import OUTWARD
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.rules.grid import Stop
from kameleo_cards.wording.words import Words

_SCALES = [percent / 100 for percent in range(100, 20, -2)]
_CLEARANCE = 0.8


class NamedBoard(NamedTuple):
    layout: BoardLayout
    """At its largest, with its centre at the origin."""
    depths: Mapping[Stop, float]
    """For every stop, how far what is drawn there sticks out from the grid."""
    named: Collection[Stop]
    size: float
    """Of the names."""

    def draw(self, pen: Pen, box: Box, words: Words, drawing: Drawing) -> None:
        for scale in _SCALES:
            names = self._name_boxes(pen, scale, words)
            corners = (corner for name in names.values() for corner in name.corners)
            extent = _around([*self._outer_points(scale), *corners])
            if extent.size.fits_in(box.size):
                break
        origin = extent.origin_to_centre_in(box)
        with pen.placed(origin, scale):
            drawing(pen)
        with pen.placed(origin):
            for stop, name in names.items():
                pen.text(words.stop(stop), name.centre, Font.REGULAR, self.size)

    def _outer_point(self, stop: Stop, scale: float) -> Point:
        x, y = self.layout.stop_point(stop, self.depths[stop] - self.layout.reach)
        return x * scale, y * scale

    def _outer_points(self, scale: float) -> Iterator[Point]:
        return (self._outer_point(stop, scale) for stop in self.layout.shape.stops)

    def _name_boxes(self, pen: Pen, scale: float, words: Words) -> dict[Stop, Box]:
        """A name that would touch its neighbour's steps further out."""
        boxes: dict[Stop, Box] = {}
        height = 1.1 * self.size * POINT
        for stop in sorted(self.named, key=self.layout.shape.stops.index):
            width = pen.width_of(words.stop(stop), Font.REGULAR, self.size)
            (x, y), (across, down) = self._outer_point(stop, scale), OUTWARD[stop.side]
            centre = x + across * (width / 2 + _CLEARANCE), y + down * (height / 2 + _CLEARANCE)
            box = Box.around(centre, width, height)
            while any(_touch(box, other) for other in boxes.values()):
                box = box._replace(left=box.left + across * _CLEARANCE, top=box.top + down * _CLEARANCE)
            boxes[stop] = box
        return boxes


def _touch(one: Box, other: Box) -> bool:
    is_level = one.top < other.bottom and other.top < one.bottom
    return is_level and one.left - _CLEARANCE < other.right and other.left - _CLEARANCE < one.right


def _around(points: Collection[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
