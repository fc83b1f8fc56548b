"""Rounded rectangles as DXF and SVG, in true millimetres from the corner of a frame."""

import math
from collections.abc import Sequence

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.support.batches import batched

RADIUS = 3.0
_QUARTER = math.tan(math.pi / 8)
"""The bulge of a quarter circle. A line joined to a separate arc would be cut as a sharp corner."""


def svg_of(trims: Sequence[Box], frame: Box) -> bytes:
    width, height = f"{frame.width:.3f}", f"{frame.height:.3f}"
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    for trim in trims:
        points = [f"{x - frame.left:.3f} {y - frame.top:.3f}" for x, y in _tangents(trim)]
        arcs = " L".join(f"{start} A{RADIUS:g} {RADIUS:g} 0 0 1 {end}" for start, end in batched(points, 2))
        lines.append(f'<path d="M{arcs} Z" fill="none" stroke="black" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def dxf_of(trims: Sequence[Box], frame: Box) -> bytes:
    """In a DXF, y runs upwards, from the bottom of the frame."""
    tags: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1015")]
    tags += [(9, "$INSUNITS"), (70, 4), (9, "$MEASUREMENT"), (70, 1), (9, "$HANDSEED"), (5, "FFFF")]
    tags += [(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for handle, trim in enumerate(trims, 0x100):
        tags += [(0, "LWPOLYLINE"), (5, f"{handle:X}"), (100, "AcDbEntity"), (8, 0), (100, "AcDbPolyline")]
        tags += [(90, 8), (70, 1)]  # eight points, closed
        for index, (x, y) in enumerate(_tangents(trim)):
            bulge = 0 if index % 2 else -_QUARTER
            tags += [(10, f"{x - frame.left:.3f}"), (20, f"{frame.bottom - y:.3f}"), (42, f"{bulge:.8f}")]
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in tags).encode()


def _tangents(box: Box) -> list[Point]:
    """Where each corner's arc begins and ends, clockwise from the top left."""
    inner = box.inset(RADIUS)
    top_left = (box.left, inner.top), (inner.left, box.top)
    top_right = (inner.right, box.top), (box.right, inner.top)
    bottom_right = (box.right, inner.bottom), (inner.right, box.bottom)
    bottom_left = (inner.left, box.bottom), (box.left, inner.bottom)
    return [*top_left, *top_right, *bottom_right, *bottom_left]
