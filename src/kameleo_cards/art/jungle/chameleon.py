"""The chameleon: from the side as a character, and from above as a playing piece."""

import math

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Colour
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.jungle.colours import (
    BELLY,
    BLUSH,
    CREST,
    INK,
    ORNAMENT,
    SKIN,
    SKIN_DARK,
    SKIN_STRIPE,
)
from kameleo_cards.art.jungle.insects import eye
from kameleo_cards.art.outlines import Outline, circle, curve, ellipse, polygon

SIDE_VIEW = Box(-94, -61, 185, 119)
"""What the side view covers. It faces right, with its feet at FOOT_LEVEL."""
FOOT_LEVEL = 36

TOP_VIEW = Box(-40, -70, 80, 142)
"""What the view from above covers. It faces up, with the middle of its back at the origin."""


def _tail(centre: Point, radius: float, start: float, turns: float, thickness: float) -> Outline:
    """A tapering spiral. `start` is in degrees, and negative turns run anticlockwise."""
    outer: list[Point] = []
    inner: list[Point] = []
    x, y = centre
    for index in range(81):
        along = index / 80
        angle = math.radians(start + 360 * turns * along)
        middle = radius * (1 - 0.86 * along)
        half = thickness / 2 * (1 - 0.72 * along**0.7)
        for edge, distance in ((outer, middle + half), (inner, middle - half)):
            edge.append((x + distance * math.cos(angle), y + distance * math.sin(angle)))
    return polygon(*outer, *reversed(inner))


def _silhouette(pen: BarePen, parts: list[Outline], edge: float, ink: Colour = ORNAMENT) -> None:
    """Several parts with one outline round them all."""
    for part in parts:
        pen.draw(part, stroke=ink, width=2 * edge)
    for part in parts:
        pen.draw(part, SKIN)


def _limb(pen: BarePen, data: str, width: float, colour: Colour, edge: float, ink: Colour = ORNAMENT) -> None:
    pen.draw(curve(data), stroke=ink, width=width + 2 * edge)
    pen.draw(curve(data), stroke=colour, width=width)


def side_view(pen: BarePen) -> None:
    edge = 2.4
    far_legs = "M-10 8 L0 22 -4 33 M-10 36 L-4 33 3 36 M26 8 L37 20 41 33 M35 36 L41 33 48 35"
    _limb(pen, far_legs, 6.5, SKIN_DARK, edge)
    spines = (-49, -21, -44), (-38, -30, -38), (-26, -37, -29), (-13, -42, -14), (1, -44, 0), (14, -42, 14)
    for x, y, angle in spines:
        with pen.placed((x, y), angle=angle):
            pen.draw(curve("M-7 4 C-5 -3 -3 -7 0 -9 C3 -7 5 -3 7 4 Z"), CREST, ORNAMENT, edge)
    body = curve(
        "M-76.3 -1.8 C-56 -9 -44 -44 0 -44 C18 -44 32 -36 42 -24 L44 8 "
        "C30 20 0 24 -22 17 C-36 13 -52 3 -70.4 10.9 L-79 7 Z"
    )
    _silhouette(pen, [body, _tail((-62, 29), 27, -115, -1.6, 14)], edge)
    with pen.clipped(body):
        for x in (-34, -14, 6):
            with pen.placed((x, 0)):
                pen.draw(curve("M-3 -48 L8 -48 C13 -30 9 -12 3 -3 C2 -16 2 -32 -3 -48 Z"), SKIN_STRIPE)
        pen.draw(curve("M-44 12 C-20 4 10 14 46 -4 L46 30 -44 30 Z"), BELLY)
    spots = (-47, -10, 2.6), (-57, -3, 2.3), (-68, 3, 2.1), (-78, 10, 1.9), (-84, 21, 1.7), (-84, 33, 1.5)
    for x, y, radius in spots:
        pen.draw(circle(x, y, radius), SKIN_STRIPE)
    for leg, joint in (
        ("M-26 5 L-15 19 -23 33 M-29 37 L-23 33 -16 37", (-28.5, 1.5)),
        ("M19 2 L11 18 21 33 M14 37 L21 33 28 37", (20.5, -1.5)),
    ):
        _limb(pen, leg, 7.5, SKIN, edge)
        pen.draw(circle(*joint, 7.2), SKIN)
    _head(pen, edge)


def _head(pen: BarePen, edge: float) -> None:
    head = curve(
        "M30 -12 C26 -28 24 -46 29 -59 C46 -58 66 -46 78 -32 C86 -24 90 -16 89 -9 "
        "C86 4 68 13 52 12 C40 10 33 0 30 -12 Z"
    )
    pen.draw(head, SKIN)
    with pen.clipped(head):
        casque = curve("M20 -62 L70 -62 74 -36 C60 -46 48 -50 38 -50 C33 -40 32 -26 30 -12 L20 -12 Z")
        pen.draw(casque, SKIN_STRIPE)
        pen.draw(curve("M47 -7 C58 4 78 1 92 -11 L92 20 30 20 34 -2 Z"), BELLY)
    pen.draw(head, stroke=ORNAMENT, width=edge)
    pen.draw(ellipse(42, -14, 4.5, 3.2), BLUSH)
    pen.draw(curve("M47 -7 C58 4 77 1 88.5 -9 M44.5 -4.5 L49 -9"), stroke=ORNAMENT, width=edge * 0.9)
    pen.draw(circle(82, -19, 1.3), ORNAMENT)
    pen.draw(circle(60, -25, 14.5), SKIN_STRIPE, ORNAMENT, edge)
    eye(pen, 61.5, -25, 9.6)


def top_view(pen: BarePen) -> None:
    edge = 3
    for mirrored in (False, True):
        with pen.placed((0, 0), mirrored=mirrored):
            _limb(pen, "M12 -14 L28 -13 30 -24 M26 -30 L30 -24 35 -27", 5, SKIN, edge, INK)
            _limb(pen, "M12 16 L28 14 30 25 M26 31 L30 25 35 29", 5, SKIN, edge, INK)
    body = ellipse(0, 1, 21, 33)
    rump = curve("M-13 22 L13 22 C8 32 5.5 38 5.5 48 L-5.5 48 C-5.5 38 -8 32 -13 22 Z")
    _silhouette(pen, [body, rump, _tail((18, 47), 18, 180, -1.25, 11)], edge, INK)
    with pen.clipped(body):
        stripes = "M-24 -20 C-8 -12 8 -12 24 -20 M-24 -4 C-8 4 8 4 24 -4 M-24 12 C-8 20 8 20 24 12"
        pen.draw(curve(stripes), stroke=SKIN_STRIPE, width=6)
    head = curve(
        "M0 -68 C10 -68 20 -54 20 -42 C20 -32 8 -26 0 -22 C-8 -26 -20 -32 -20 -42 C-20 -54 -10 -68 0 -68 Z"
    )
    pen.draw(head, SKIN, INK, edge)
    pen.draw(curve("M0 -52 C4 -44 5 -36 0 -28 C-5 -36 -4 -44 0 -52 Z"), CREST)
    for side in (-1, 1):
        pen.draw(circle(side * 3.5, -62, 1.2), INK)
        pen.draw(circle(side * 18, -47, 11), SKIN_STRIPE, INK, edge)
        with pen.placed((side * 18.5, -48), angle=-90):
            eye(pen, 0, 0, 7, 0.3, edge=1.2)
