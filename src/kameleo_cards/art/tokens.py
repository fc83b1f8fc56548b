"""The square tile that stands for a token everywhere: on cards, in diagrams and in the kit."""

import math

from kameleo_cards.art.colours import BLACK, WHITE, Colour, Shades, contrast, is_dark
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, curve, line, rectangle, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font
from kameleo_cards.rules.grid import Kind

SMALLEST_BADGE = 1.6
"""The radius that holds two digits of the smallest type."""

_LOWEST_FOOT = 2.0
_COPIABLE = 0.22
_CLEAR_DISC = 2
"""The least contrast with a dark ground at which a disc needs no light edge."""
_TILE = rectangle(Box(-50, -50, 100, 100), 17)


def draw_prey(pen: Pen, kind: Kind, at: Point, side: float, weight: float = 1) -> None:
    """`weight` thins the lines of line art, which would otherwise grow with the picture."""
    if pen.low_ink:
        pen.stamp(_line_art, kind, weight, at=at, scale=side / 100)
    else:
        pen.stamp(pen.theme.prey[kind], at=at, scale=side / 100)


def draw_token(pen: Pen, kind: Kind, at: Point, side: float) -> None:
    pen.stamp(_token, kind, border(pen, side), 0, at=at, scale=side / 100)


def draw_numbered_token(pen: Pen, kind: Kind, number: int, at: Point, side: float) -> None:
    """The number has a band of its own at the foot, so that it hides nothing."""
    foot = 4 * math.ceil(max(_LOWEST_FOOT / side, 0.27) * 25)
    pen.stamp(_token, kind, border(pen, side), foot, at=at, scale=side / 100)
    size = max(SMALLEST_SIZE, round(1.02 * foot / 100 * side / POINT * 2) / 2)
    x, y = at
    pen.text(str(number), (x, y + side * (0.49 - foot / 200)), Font.BOLD, size)


def draw_eaten_token(pen: Pen, at: Point, side: float) -> None:
    pen.stamp(_eaten_token, border(pen, side), at=at, scale=side / 100)


def draw_gap(pen: Pen, at: Point, side: float) -> None:
    pen.stamp(_gap, border(pen, side), at=at, scale=side / 100)


def border(pen: Pen, side: float) -> float:
    """The width of a tile's edge, in hundredths of the tile. Low ink gets the least that a copier keeps."""
    return round(500 * _COPIABLE / side) / 5 if pen.low_ink else 2.4


def draw_number(pen: Pen, number: int, at: Point, radius: float, shades: Shades) -> None:
    """A number in a coloured disc."""
    pen.stamp(_disc, shades.main, _disc_edge(pen, shades), at=at, scale=radius / 50)
    size = max(SMALLEST_SIZE, round(radius * (1.5 if number < 10 else 1.28) / POINT, 1))
    pen.text(str(number), at, Font.BOLD, size, shades.lettering)


def _token(pen: Pen, kind: Kind, edge: float, foot: int) -> None:
    tile = pen.colours.tile(kind)
    pen.draw(_TILE, tile.fill)
    if foot:
        with pen.clipped(_TILE):
            pen.draw(rectangle(Box(-50, 50 - foot, 100, foot)), WHITE)
    pen.draw(_TILE, stroke=tile.edge, width=edge)
    if foot:
        draw_prey(pen, kind, (0, 1.5 - foot / 2), 99 - foot)
    else:
        draw_prey(pen, kind, (0, 0), 88, weight=min(1, 0.25 + edge / 5))


def _line_art(pen: Pen, kind: Kind, weight: float) -> None:
    with pen.thinned(weight):
        pen.theme.line_art[kind](pen)


def _eaten_token(pen: Pen, edge: float) -> None:
    pen.draw(_TILE, pen.colours.spent, pen.colours.guide, edge)
    pen.draw(curve("M-17 1 L-5 14 19 -14"), stroke=pen.colours.guide, width=8)


def _gap(pen: Pen, edge: float) -> None:
    edge, dash = (edge, (3, 10.9)) if pen.low_ink else (2.8, (7, 6.9))  # black dashes would outweigh the prey
    pen.draw(rectangle(Box(-45, -45, 90, 90), 15), pen.colours.paper, pen.colours.guide, edge, dash)
    pen.draw(together(line((-9, -9), (9, 9)), line((-9, 9), (9, -9))), stroke=pen.colours.guide, width=3.6)


def _disc_edge(pen: Pen, shades: Shades) -> Colour:
    ground = pen.colours.ground.full
    is_lost = is_dark(ground) and contrast(shades.main.full, ground) < _CLEAR_DISC
    return shades.light._replace(low_ink=BLACK) if is_lost else pen.colours.ink


def _disc(pen: Pen, fill: Colour, edge: Colour) -> None:
    pen.draw(circle(0, 0, 47.5), fill, edge, 9 if pen.low_ink else 5)
