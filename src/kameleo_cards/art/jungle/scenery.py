"""Leaves, branches and the chameleon at home among them."""

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Colour, Shades
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.jungle.chameleon import FOOT_LEVEL, SIDE_VIEW, side_view
from kameleo_cards.art.jungle.colours import BARK, LEAF, LEAF_DARK, LEAF_VEIN, ORNAMENT
from kameleo_cards.art.outlines import curve, polygon

_LEAF = curve("M0 0 C10 -15 34 -17 52 0 C34 15 10 15 0 0 Z")
PERCH = Box(-100, SIDE_VIEW.top, 212, SIDE_VIEW.height + 2)


def perched(pen: BarePen) -> None:
    with pen.placed((0, FOOT_LEVEL)):
        _leaf(pen, (68, 3), 0.8, -32, LEAF_DARK)
        _leaf(pen, (64, 6), 0.72, 16, LEAF)
        _leaf(pen, (20, 8), 0.55, 22, LEAF_DARK)
        branch = (
            "M-96 6 C-60 0 -30 2 0 2 C30 2 56 2 78 -2 C82 -2 82 2 79 3 "
            "C56 11 30 12 0 12 C-30 12 -60 12 -94 17 C-99 16 -99 8 -96 6 Z"
        )
        pen.draw(curve(branch), BARK, ORNAMENT, 2.4)
    pen.stamp(side_view, at=(0, 0))


def _leaf(pen: BarePen, at: Point, scale: float, angle: float, colour: Colour) -> None:
    with pen.placed(at, scale, angle):
        pen.draw(_LEAF, colour, ORNAMENT, 2.2 / scale)
        pen.draw(curve("M6 0 L40 0 M16 0 L24 -6 M16 0 L24 6"), stroke=LEAF_VEIN, width=1.6 / scale)


def draw_ferns(pen: BarePen, box: Box, shades: Shades) -> None:
    roots = (0, 0.36, -24), (1, 0.58, 208), (0, 0.78, -34), (1, 0.25, 160), (1, 0.86, 218)
    for across, down, angle in roots:
        pen.stamp(_frond, shades.light, at=box.at(across, down), scale=min(box.size) / 270, angle=angle)


def _frond(pen: BarePen, colour: Colour) -> None:
    """A fern in one flat colour, for backgrounds. It grows 100 to the right of the origin."""
    leaflet = curve("M0 0 C12 -9 34 -9 52 0 C34 9 12 9 0 0 Z")
    for pair in range(5):
        for side in (-1, 1):
            with pen.placed((2 + 17 * pair, 0), 0.78 - 0.08 * pair, side * (60 - 4 * pair)):
                pen.draw(leaflet, colour)
    with pen.placed((76, 0), 0.5):
        pen.draw(leaflet, colour)
    pen.draw(polygon((-10, -1.5), (80, -1), (80, 1), (-10, 1.5)), colour)
