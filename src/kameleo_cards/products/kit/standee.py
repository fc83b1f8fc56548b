"""The chameleon that stands up: a tent whose floor fits on a stop, and which folds flat for the box."""

from contextlib import suppress

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import ellipse, polygon, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.piece import draw_piece_facing, draw_piece_in, draw_pointer
from kameleo_cards.lettering.fonts import SMALLEST_SIZE, Font
from kameleo_cards.printing.cuts import Cutout
from kameleo_cards.printing.marks import draw_glue
from kameleo_cards.rules.grid import Side
from kameleo_cards.support.errors import FitError
from kameleo_cards.wording.words import Words

_WIDTH = 17.0
_TAB, _SIDE, _FLOOR = 6.5, 31.0, 14.0
_ABOVE_POINTER = 0.7
"""The share of a side that an upright hunter may take."""
NET = Size(_WIDTH, _TAB + 2 * _SIDE + _FLOOR)


def standee_cutout(net: Box) -> Cutout:
    creases = (net.top + _TAB + down for down in (0, _SIDE, 2 * _SIDE, 2 * _SIDE + _FLOOR / 2))
    folds = [((net.left, y), (net.right, y)) for y in creases]
    return Cutout([*_tab_corners(net), net.at(1, 1), net.at(0, 1)], folds)


def draw_standee(pen: Pen, net: Box, words: Words) -> None:
    tab, body = net.split_top(_TAB)
    floor, sides = body.split_bottom(_FLOOR)
    pen.draw(rectangle(sides), pen.colours.brand.light)
    for side, angle in zip(sides.tiles(1, 2), (180, 0), strict=True):  # both climb towards the ridge
        _draw_side(pen, side.inset(0.8, 1.5), angle)
    above_crease = floor.top_strip(_FLOOR / 2).inset(0.5)
    with suppress(FitError):  # a tip that is too long for a theme's wide font is no reason to refuse the kit
        pen.label(words("standee_crease"), above_crease, Font.REGULAR, SMALLEST_SIZE + 0.5, most_lines=2)
    draw_glue(pen, polygon(*_tab_corners(net)), tab.inset(2, 0), words)


def draw_finished_standee(pen: Pen, at: Point) -> None:
    """How it looks on its stop. It takes 30 mm each way."""
    ink = pen.colours.ink
    with pen.placed(at):
        pen.draw(ellipse(0, 10.5, 14, 4.2), WHITE, pen.colours.brand.edge, 0.5)
        pen.draw(polygon((6.5, -14), (10.5, 9), (2.5, 12.5)), pen.colours.glue, ink, 0.3)
        near_side = polygon((-6.5, -14.5), (6.5, -14), (2.5, 12.5), (-10.5, 11.5))
        pen.draw(near_side, pen.colours.brand.light, ink, 0.3)
        _draw_side(pen, Box.around((-2, -1), 11.5, 22), 8)


def _draw_side(pen: Pen, box: Box, angle: float) -> None:
    """An upright hunter has a pointer under it. On both sides, the two face the same end of the tent."""
    if not pen.theme.is_piece_upright:
        draw_piece_in(pen, box, angle)
        return
    picture, below = Box.around((0, 0), *box.size).split_top(_ABOVE_POINTER * box.height)
    length = 2.4 * below.height
    _, middle = below.centre
    way, forward = (Side.LEFT, -1) if angle == 180 else (Side.RIGHT, 1)
    with pen.placed(box.centre, angle=angle):
        draw_piece_facing(pen, picture, way)
        draw_pointer(pen, (-0.4 * length * forward, middle), length, 90 * forward)


def _tab_corners(net: Box) -> list[Point]:
    tab = net.top_strip(_TAB)
    return [tab.at(0, 1), (tab.left + 2, tab.top), (tab.right - 2, tab.top), tab.at(1, 1)]
