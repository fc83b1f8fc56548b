"""The square tile that stands for a token everywhere: on cards, in diagrams and in the kit."""

from kameleo_cards.art.colours import WHITE, Colour, Shades
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, curve, line, rectangle, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, SMALLEST_SIZE, Font
from kameleo_cards.rules.grid import Kind

SMALLEST_BADGE = 1.6
"""The radius that holds two digits of the smallest type."""

_TILE = rectangle(Box(-50, -50, 100, 100), 17)


def draw_token(pen: Pen, kind: Kind, at: Point, side: float, *, room_for_badge: bool = False) -> None:
    pen.stamp(_token, kind, room_for_badge, at=at, scale=side / 100)


def draw_eaten_token(pen: Pen, at: Point, side: float) -> None:
    pen.stamp(_eaten_token, at=at, scale=side / 100)


def draw_gap(pen: Pen, at: Point, side: float) -> None:
    pen.stamp(_gap, at=at, scale=side / 100)


def draw_number(pen: Pen, number: int, at: Point, radius: float, shades: Shades | None = None) -> None:
    """A bite's number in a disc, which is white unless it is given shades."""
    fill, lettering = (shades.main, shades.lettering) if shades else (WHITE, pen.colours.ink)
    pen.stamp(_disc, fill, at=at, scale=radius / 50)
    size = max(SMALLEST_SIZE, round(radius * (1.5 if number < 10 else 1.28) / POINT, 1))
    pen.text(str(number), at, Font.BOLD, size, lettering)


def _token(pen: Pen, kind: Kind, room_for_badge: bool) -> None:
    shades = pen.colours.kinds[kind]
    pen.draw(_TILE, shades.pale, shades.edge, 2.4)
    at, scale = ((-6, -6), 0.77) if room_for_badge else ((0, 0), 0.88)
    pen.stamp(pen.theme.prey[kind], at=at, scale=scale)


def _eaten_token(pen: Pen) -> None:
    pen.draw(_TILE, pen.colours.spent, pen.colours.guide, 2.4)
    pen.draw(curve("M-17 1 L-5 14 19 -14"), stroke=pen.colours.guide, width=8)


def _gap(pen: Pen) -> None:
    pen.draw(rectangle(Box(-45, -45, 90, 90), 15), pen.colours.ground, pen.colours.guide, 2.8, dash=(7, 6.9))
    pen.draw(together(line((-9, -9), (9, 9)), line((-9, 9), (9, -9))), stroke=pen.colours.guide, width=3.6)


def _disc(pen: Pen, fill: Colour) -> None:
    pen.draw(circle(0, 0, 47.5), fill, pen.colours.ink, 5)
