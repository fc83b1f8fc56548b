"""The back of a card: the solution, as a path that can be followed without reading."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art.board import BoardLayout, draw_arrow, draw_grid, draw_piece, draw_stop, draw_track
from kameleo_cards.art.colours import FAINT_GREY, LOW_INK_EDGE, WHITE, Colour
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import SMALLEST_BADGE, draw_number, draw_prey
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.rules.grid import Grid, Kind, Shape, Side
from kameleo_cards.rules.solo import Bite, Solution
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import quoted
from kameleo_cards.wording.words import Words

SMALLEST_CELL = 5.2
_SMALLEST_CELL_WITH_STRIP = 6.6
_LARGEST_CELL = 13.0

_HEADER = 6.8
_FOOTER = 3.2
_CHIP_HEIGHT = 5.2
_CHIP_WIDTH = 8.6
_CHIP_COUNT = 2.9
_CHIP_GAP = 0.6


class _Ring(NamedTuple):
    """The measures of the ring of stops round a grid whose cells have this side."""

    cell: float

    @property
    def marker(self) -> float:
        return max(SMALLEST_BADGE + 0.1, 0.27 * self.cell)

    @property
    def reach(self) -> float:
        return self.marker + 0.06 * self.cell

    @property
    def piece(self) -> float:
        """The chameleon's length. It carries the first marker on its back."""
        return max(8.2, 1.3 * self.cell)

    def margin(self, side: Side, start: Side) -> float:
        return self.piece + 0.1 if side is start else self.reach + self.marker

    def extent(self, shape: Shape, start: Side) -> Box:
        """What the grid and its ring cover, with the grid's centre at the origin."""
        top, right, bottom, left = (self.margin(side, start) for side in Side)
        width, height = shape.columns * self.cell, shape.rows * self.cell
        return Box(-width / 2 - left, -height / 2 - top, left + width + right, top + height + bottom)


class BackPlan(NamedTuple):
    header: Box
    board: BoardLayout
    strip: list[Box]
    """One box for each bite, or none if the card is too small for the strip."""
    footer: Box
    bites: tuple[Bite, ...]


def plan_back(card: Card, style: Style) -> BackPlan:
    """Lay the back out, or raise FitError."""
    bites = card.solution.replay(card.grid)
    header, rest = style.safe.split_top(_HEADER * style.unit)
    footer, rest = rest.split_bottom(_FOOTER * max(1, style.unit))
    rest = rest.inset(0, 0.9 * style.unit)
    strip = _plan_strip(bites, rest, max(1, style.unit))
    above_strip = rest.top_strip(strip[0].top - rest.top - 1.2 * style.unit)
    board = _plan_board(card.grid, card.solution, above_strip, style.unit)
    if board.cell < _SMALLEST_CELL_WITH_STRIP:
        strip, board = [], _plan_board(card.grid, card.solution, rest, style.unit)
    if board.cell < SMALLEST_CELL:
        raise FitError(
            f"the {card.grid.shape} grid of card {quoted(card.id)} does not fit on the back of a card of "
            f"{style.size}: its cells would be {max(0, board.cell - 0.05):.1f} mm, and need {SMALLEST_CELL}"
        )
    return BackPlan(header, board, strip, footer, bites)


def check_fit(cards: Sequence[Card], style: Style) -> None:
    """Raise one FitError that names every card whose back cannot be drawn at this size."""
    faults = {}
    for card in cards:
        try:
            plan_back(card, style)
        except FitError as error:
            faults[card.id] = error
    if faults:
        first, *others = faults
        shown = ", ".join(others if len(others) <= 20 else [*others[:20], "..."])
        more = f"; the same goes for {shown}" if others else ""
        raise FitError(f"{faults[first]}{more}. Choose a larger {named('card_size')}, or leave cards out")


def _plan_board(grid: Grid, solution: Solution, room: Box, unit: float) -> BoardLayout:
    """The largest board that fits in the room, found by bisection."""
    shape, start = grid.shape, solution.start.side
    fits, too_large = 0.0, _LARGEST_CELL * unit
    for _ in range(10):
        middle = (fits + too_large) / 2
        if _Ring(middle).extent(shape, start).size.fits_in(room.size):
            fits = middle
        else:
            too_large = middle
    ring = _Ring(fits)
    return BoardLayout(shape, ring.extent(shape, start).origin_to_centre_in(room), ring.cell, ring.reach)


def _plan_strip(bites: Sequence[Bite], room: Box, unit: float) -> list[Box]:
    """Centred rows of chips along the bottom of the room, as even as their number allows."""
    widths = [_chip_width(with_count=len(bite.cells) > 1) * unit for bite in bites]
    gap, height = _CHIP_GAP * unit, _CHIP_HEIGHT * unit
    limit = room.width
    rows = _flow(widths, gap, limit)
    while limit > max(widths) and len(_flow(widths, gap, limit - 2)) == len(rows):
        limit -= 2
        rows = _flow(widths, gap, limit)
    middle, _ = room.centre
    chips = []
    for index, row in enumerate(rows):
        left = middle - (sum(row) + gap * (len(row) - 1)) / 2
        for width in row:
            chips.append(Box(left, room.bottom + gap - (len(rows) - index) * (height + gap), width, height))
            left += width + gap
    return chips


def _flow(widths: list[float], gap: float, limit: float) -> list[list[float]]:
    rows: list[list[float]] = []
    for width in widths:
        if rows and sum(rows[-1]) + gap * len(rows[-1]) + width <= limit:
            rows[-1].append(width)
        else:
            rows.append([width])
    return rows


def draw_back(pen: Pen, card: Card, style: Style) -> None:
    plan = plan_back(card, style)
    _draw_header(pen, card, plan.header, style)
    _draw_numbered(pen, plan.board, card.grid, plan.bites, pen.colours.on_ground(pen.colours.ink))
    for number, (bite, box) in enumerate(zip(plan.bites, plan.strip, strict=False), 1):
        _draw_chip(pen, number, bite, box)
    colour = pen.colours.on_ground(pen.colours.soft_ink)
    pen.label(how_many(card, style.words), plan.footer, Font.BOLD, style.type_size(7), colour)


def how_many(card: Card, words: Words) -> str:
    return words("only_solution" if card.solutions == 1 else "one_of", count=card.solutions)


def solution_size(card: Card, cell: float) -> Size:
    return route_size(card.grid, card.solution, cell)


def draw_solution(pen: Pen, card: Card, room: Box) -> None:
    draw_route(pen, card.grid, card.solution, room)


def route_size(grid: Grid, solution: Solution, cell: float) -> Size:
    return _Ring(cell).extent(grid.shape, solution.start.side).size


def draw_route(pen: Pen, grid: Grid, solution: Solution, room: Box) -> None:
    """The middle of a back alone, as large as fits."""
    board = _plan_board(grid, solution, room, unit=1)
    _draw_numbered(pen, board, grid, solution.replay(grid), pen.colours.ink)


def _draw_numbered(pen: Pen, board: BoardLayout, grid: Grid, bites: Sequence[Bite], arrows: Colour) -> None:
    numbers = {cell: number for number, bite in enumerate(bites, 1) for cell in bite.cells}
    draw_grid(pen, board, grid, numbers=numbers)
    _draw_path(pen, board, bites, arrows)


def _draw_header(pen: Pen, card: Card, box: Box, style: Style) -> None:
    shades = pen.colours.levels[card.level]
    size, padding = style.type_size(13), 0.3 * box.height
    id_width = min(pen.width_of(card.id, ID_SLOT.font, size) + 0.01, max(ID_SLOT.width, 0.42 * box.width))
    word = style.words("solution")
    badge_width = max(1.4 * box.height, id_width + 2 * padding)
    word_width = min(pen.width_of(word, Font.HEAVY, size) + 0.01, box.width - badge_width - padding)
    heading = Box.around(box.centre, badge_width + padding + word_width, box.height)
    badge, rest = heading.split_left(badge_width)
    pen.draw(rectangle(badge.inset(0.1), 0.48 * box.height), shades.main, LOW_INK_EDGE)
    pen.label(card.id, Box.around(badge.centre, id_width, box.height), ID_SLOT.font, size, shades.lettering)
    pen.label(word, rest.without_left(padding), Font.HEAVY, size, pen.colours.on_ground(shades.dark), "left")


def _draw_path(pen: Pen, board: BoardLayout, bites: Sequence[Bite], arrows: Colour) -> None:
    ring = _Ring(board.cell)
    start = bites[0].stop
    walked = board.walk(start, sum(len(bite.cells) for bite in bites[:-1]))
    draw_track(pen, board, walked, 0.075 * board.cell)
    for stop in walked:
        draw_arrow(pen, board, stop, max(1.6, 0.2 * board.cell), arrows)
    bitten_from = {bite.stop for bite in bites}
    for stop in board.shape.stops:
        if stop not in bitten_from:
            draw_stop(pen, board.stop_point(stop), max(0.85, 0.105 * board.cell))
    radius = max(SMALLEST_BADGE - 0.3, 0.145 * ring.piece)
    badge = 1.16 * radius
    saddle = draw_piece(pen, board, start, ring.piece, badge)
    pen.draw(circle(*saddle, badge), WHITE)  # parts the marker from the skin
    draw_number(pen, 1, saddle, radius, pen.colours.kinds[bites[0].kind])
    for number, bite in enumerate(bites[1:], 2):
        draw_number(pen, number, board.stop_point(bite.stop), ring.marker, pen.colours.kinds[bite.kind])


def _chip_width(with_count: bool) -> float:
    return _CHIP_WIDTH + _CHIP_COUNT if with_count else _CHIP_WIDTH


def _draw_chip(pen: Pen, number: int, bite: Bite, box: Box) -> None:
    unit = box.height / _CHIP_HEIGHT
    left, middle = box.at(0, 0.5)
    pen.stamp(_chip, bite.kind, len(bite.cells) > 1, at=(left, middle), scale=unit)
    size = 7.5 if number < 10 else 6.5
    pen.text(str(number), (left + 1.9 * unit, middle), Font.BOLD, round(size * unit, 1))
    if len(bite.cells) > 1:
        colour = pen.colours.tile(bite.kind).lettering
        pen.text(f"×{len(bite.cells)}", (left + 9.7 * unit, middle), Font.BOLD, round(6.5 * unit, 1), colour)


def _chip(pen: Pen, kind: Kind, with_count: bool) -> None:
    tile = pen.colours.tile(kind)
    box = Box(0, -_CHIP_HEIGHT / 2, _chip_width(with_count), _CHIP_HEIGHT)
    outline = rectangle(box.inset(0.1), 1.3)
    pen.draw(outline, tile.fill)
    with pen.clipped(outline):
        pen.draw(rectangle(box.left_strip(3.5)), WHITE)
    pen.draw(outline, stroke=tile.edge._replace(low_ink=FAINT_GREY))
    draw_prey(pen, kind, (5.95, 0), 4.5)
