"""Where a sheet is cut and folded, as data: millimetres from the centre of its front, y down."""

import math
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.printing.press import Marks
from kameleo_cards.printing.sheet import Placement

Fold = tuple[Point, Point]


class CutGrid(NamedTuple):
    """Rectangles in rows and columns, to be cut apart with straight cuts."""

    trims: list[Box]
    folds: list[Fold]
    marks: Marks
    for_machine: Box | None = None
    """If a machine is to cut them: the area that a full sheet's pieces cover, with their bleed."""

    @property
    def bounds(self) -> Box:
        """The smallest box round all the rectangles."""
        left, top = min(trim.left for trim in self.trims), min(trim.top for trim in self.trims)
        right, bottom = max(trim.right for trim in self.trims), max(trim.bottom for trim in self.trims)
        return Box(left, top, right - left, bottom - top)

    @property
    def has_short_row(self) -> bool:
        """Whether the last row has fewer rectangles than those above it."""
        columns, rows = {trim.left for trim in self.trims}, {trim.top for trim in self.trims}
        return len(self.trims) < len(columns) * len(rows)

    def overleaf(self) -> "CutGrid":
        """The same cuts, as they are marked on the back."""
        trims = [trim._replace(left=-trim.right) for trim in self.trims]
        return CutGrid(trims, [], Marks.CORNERS if self.marks is Marks.NONE else self.marks)


class Cutout(NamedTuple):
    """One shape, to be cut out along its closed outline."""

    outline: list[Point]
    folds: list[Fold]
    on_colour: bool = False

    def placed(self, place: Placement) -> "Cutout":
        return self._replace(
            outline=[carried(point, place) for point in self.outline],
            folds=[carried_fold(fold, place) for fold in self.folds],
        )


Cut = CutGrid | Cutout


def carried(point: Point, place: Placement) -> Point:
    """Where on the page a point of a placed piece lies."""
    x, y = point
    angle = math.radians(place.angle)
    cos, sin = round(math.cos(angle)), round(math.sin(angle))  # pieces only take quarter turns
    return place.x + x * cos - y * sin, place.y + x * sin + y * cos


def carried_fold(fold: Fold, place: Placement) -> Fold:
    start, end = fold
    return carried(start, place), carried(end, place)
