"""A grid with its ring of stops: where everything lies, and the parts that every diagram shares."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kameleo_cards.art.colours import WHITE, Colour
from kameleo_cards.art.geometry import Box, Point, moved, towards
from kameleo_cards.art.outlines import Outline, circle, curve, polygon, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.piece import OUTWARD, draw_piece_at
from kameleo_cards.art.tokens import border, draw_eaten_token, draw_gap, draw_numbered_token, draw_token
from kameleo_cards.rules.grid import Cell, Grid, Shape, Side, Stop

TILE = 0.92
"""A token's side, as a share of its cell."""

_BROADEST_PIECE = 1.3
"""In cells. A broader one would cover the stops beside its own."""


@dataclass(frozen=True, slots=True)
class BoardLayout:
    shape: Shape
    centre: Point
    cell: float
    reach: float = 0
    """From the edge of the grid to the stops."""

    @property
    def box(self) -> Box:
        return Box.around(self.centre, self.shape.columns * self.cell, self.shape.rows * self.cell)

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.shape.rows) for column in range(self.shape.columns)]

    def cell_point(self, cell: Cell) -> Point:
        row, column = cell
        return self.box.at((column + 0.5) / self.shape.columns, (row + 0.5) / self.shape.rows)

    def stop_point(self, stop: Stop, further: float = 0) -> Point:
        line = self.shape.line(stop)
        nearest = self.cell_point(line[0] if stop.side in (Side.TOP, Side.LEFT) else line[-1])
        return moved(nearest, OUTWARD[stop.side], self.cell / 2 + self.reach + further)

    def walk(self, start: Stop, count: int) -> list[Stop]:
        """This many consecutive stops, clockwise from `start`."""
        return [self.shape.clockwise(start, distance) for distance in range(count)]

    def leg(self, stop: Stop) -> tuple[Point, Point, Point, Point]:
        """The way to the next stop clockwise, as a Bézier curve. It bends only at a corner."""
        onward = self.shape.clockwise(stop, 1)
        start, end = self.stop_point(stop), self.stop_point(onward)
        if onward.side is stop.side:
            return start, start, end, end
        (start_x, start_y), (end_x, end_y) = start, end
        corner = (end_x, start_y) if stop.side.faces_column else (start_x, end_y)
        return start, towards(start, corner, 0.7), towards(end, corner, 0.7), end

    def track(self, stops: Sequence[Stop]) -> Outline:
        """One line along the leg from each of these consecutive stops."""
        points = [self.stop_point(stops[0]), *(point for stop in stops for point in self.leg(stop)[1:])]
        first, *others = (f"{x:.2f} {y:.2f}" for x, y in points)
        return curve(f"M{first} C{' '.join(others)}")


def draw_grid(
    pen: Pen,
    layout: BoardLayout,
    grid: Grid,
    eaten: frozenset[Cell] = frozenset(),
    numbers: Mapping[Cell, int] | None = None,
) -> None:
    insects = grid.insects
    side = layout.cell * TILE
    for cell in layout.cells:
        at = layout.cell_point(cell)
        if cell in eaten:
            draw_eaten_token(pen, at, side)
        elif numbers and cell in numbers:
            draw_numbered_token(pen, insects[cell], numbers[cell], at, side)
        elif cell in insects:
            draw_token(pen, insects[cell], at, side)
        else:
            draw_gap(pen, at, side)


def draw_stop(pen: Pen, at: Point, radius: float) -> None:
    pen.stamp(_stop, at=at, scale=radius / 50)


def draw_arrow(
    pen: Pen, layout: BoardLayout, stop: Stop, length: float, colour: Colour | None = None
) -> None:
    """An arrowhead half way along the leg from a stop."""
    start, pull, push, end = layout.leg(stop)
    middle = towards(towards(start, end, 0.5), towards(pull, push, 0.5), 0.75)
    (start_x, start_y), (end_x, end_y) = start, end
    angle = math.degrees(math.atan2(end_y - start_y, end_x - start_x))
    pen.stamp(_arrowhead, colour or pen.colours.ink, at=middle, scale=length / 100, angle=angle)


def draw_piece(pen: Pen, layout: BoardLayout, stop: Stop, length: float, badge: float = 0) -> Point:
    """The hunter on a stop, with its snout or its pointer at the grid.

    Returns the place for its number, whose disc has the radius `badge`.
    """
    centre = layout.stop_point(stop, length / 2 - layout.reach)
    return draw_piece_at(pen, centre, stop.side, length, min(length, _BROADEST_PIECE * layout.cell), badge)


def _arrowhead(pen: Pen, colour: Colour) -> None:
    pen.draw(polygon((52, 0), (-42, 48), (-24, 0), (-42, -48)), colour)


def _stop(pen: Pen) -> None:
    pen.draw(circle(0, 0, 38), WHITE, pen.colours.guide, 24)


def draw_track(pen: Pen, layout: BoardLayout, stops: Sequence[Stop], width: float) -> None:
    if pen.low_ink:  # the arrows would be lost in a thick black line
        width = max(0.3, width / 2)
    pen.draw(layout.track(stops), stroke=pen.colours.guide, width=width)


def draw_ring(pen: Pen, layout: BoardLayout, width: float, arrow: float) -> None:
    """The whole way round, with an arrow on every leg."""
    draw_track(pen, layout, layout.shape.stops, width)
    for stop in layout.shape.stops:
        draw_arrow(pen, layout, stop, arrow)


def draw_empty_cells(pen: Pen, layout: BoardLayout, side: float) -> None:
    for cell in layout.cells:
        pen.stamp(_empty_cell, border(pen, side), at=layout.cell_point(cell), scale=side / 100)


def _empty_cell(pen: Pen, edge: float) -> None:
    pen.draw(rectangle(Box(-50, -50, 100, 100), 12), pen.colours.brand.pale, pen.colours.brand.edge, edge)
