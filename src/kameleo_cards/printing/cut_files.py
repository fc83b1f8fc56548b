"""Rounded rectangles as DXF and SVG, in true millimetres from the corner of a frame."""

import math
from collections.abc import Sequence

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.printing.dxf import Vertex, dxf_file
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
    return dxf_file([_vertices(trim, frame) for trim in trims])


def _vertices(trim: Box, frame: Box) -> list[Vertex]:
    return [
        Vertex(x - frame.left, frame.bottom - y, bulge=0 if index % 2 else -_QUARTER)
        for index, (x, y) in enumerate(_tangents(trim))
    ]


def _tangents(box: Box) -> list[Point]:
    """Where each corner's arc begins and ends, clockwise from the top left."""
    inner = box.inset(RADIUS)
    top_left = (box.left, inner.top), (inner.left, box.top)
    top_right = (inner.right, box.top), (box.right, inner.top)
    bottom_right = (box.right, inner.bottom), (inner.right, box.bottom)
    bottom_left = (inner.left, box.bottom), (box.left, inner.bottom)
    return [*top_left, *top_right, *bottom_right, *bottom_left]
