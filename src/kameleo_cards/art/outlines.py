"""Shapes for the pen to fill and stroke."""

import math
import re

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.support.batches import batched

_ARC = 0.5523  # the handle length that makes a Bézier curve a quarter circle


class Outline(str):
    """A shape, as PDF path operators."""

    __slots__ = ()


def curve(data: str) -> Outline:
    """From the absolute M, L, C and Z commands of an SVG path."""
    operators = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        values = numbers.replace(",", " ").split()
        for operands in batched(values, 6 if command == "C" else 2):
            operators.append(f"{' '.join(operands)} {command.lower()}")
        if command == "Z":
            operators.append("h")
    return Outline(" ".join(operators))


def line(*points: Point) -> Outline:
    first, *others = (f"{x:.3f} {y:.3f}" for x, y in points)
    return Outline(f"{first} m" + "".join(f" {point} l" for point in others))


def polygon(*points: Point) -> Outline:
    return Outline(f"{line(*points)} h")


def together(*outlines: Outline) -> Outline:
    return Outline(" ".join(outlines))


def rectangle(box: Box, radius: float = 0) -> Outline:
    if not radius:
        return polygon(*box.corners)
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    handle = radius * (1 - _ARC)
    return Outline(
        f"{left + radius:.2f} {top:.2f} m {right - radius:.2f} {top:.2f} l "
        f"{right - handle:.2f} {top:.2f} {right:.2f} {top + handle:.2f} {right:.2f} {top + radius:.2f} c "
        f"{right:.2f} {bottom - radius:.2f} l {right:.2f} {bottom - handle:.2f} "
        f"{right - handle:.2f} {bottom:.2f} {right - radius:.2f} {bottom:.2f} c "
        f"{left + radius:.2f} {bottom:.2f} l {left + handle:.2f} {bottom:.2f} "
        f"{left:.2f} {bottom - handle:.2f} {left:.2f} {bottom - radius:.2f} c "
        f"{left:.2f} {top + radius:.2f} l "
        f"{left:.2f} {top + handle:.2f} {left + handle:.2f} {top:.2f} {left + radius:.2f} {top:.2f} c h"
    )


def ellipse(x: float, y: float, across: float, down: float, angle: float = 0) -> Outline:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def point(u: float, v: float) -> str:
        return f"{x + u * across * cos - v * down * sin:.2f} {y + u * across * sin + v * down * cos:.2f}"

    quarters = (
        f"{point(u - v * _ARC, v + u * _ARC)} {point(u * _ARC - v, v * _ARC + u)} {point(-v, u)} c"
        for u, v in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return Outline(f"{point(1, 0)} m {' '.join(quarters)} h")


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)
