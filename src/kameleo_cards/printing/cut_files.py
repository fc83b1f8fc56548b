"""Rounded rectangles as DXF and SVG, in true millimetres from the corner of a frame."""

import math
from collections.abc import Sequence

from kameleo_cards.art.geometry import Box

RADIUS = 3.0
_QUARTER = math.tan(math.pi / 8)
"""The bulge of a quarter circle. A line joined to a separate arc would be cut as a sharp corner."""


def svg_of(trims: Sequence[Box], frame: Box) -> bytes:
    width, height, r = f"{frame.width:.3f}", f"{frame.height:.3f}", f"{RADIUS:g}"
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    for trim in trims:
        points = [f"{x - frame.left:.3f} {y - frame.top:.3f}" for x, y in _tangents(trim)]
        arcs = " L".join(
            f"{start} A{r} {r} 0 0 1 {end}" for start, end in zip(points[::2], points[1::2], strict=True)
        )
        lines.append(f'<path d="M{arcs} Z" fill="none" stroke="black" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def dxf_of(trims: Sequence[Box], frame: Box) -> bytes:
    """Its y runs upwards, from the bottom of the frame."""
    tags: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1015")]
    tags += [(9, "$INSUNITS"), (70, 4), (9, "$MEASUREMENT"), (70, 1), (9, "$HANDSEED"), (5, "FFFF")]
    tags += [(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for handle, trim in enumerate(trims, 0x100):
        tags += [(0, "LWPOLYLINE"), (5, f"{handle:X}"), (100, "AcDbEntity"), (8, 0), (100, "AcDbPolyline")]
        tags += [(90, 8), (70, 1)]  # eight points, closed
        for index, (x, y) in enumerate(_tangents(trim)):
            tags += [
                (10, f"{x - frame.left:.3f}"),
                (20, f"{frame.bottom - y:.3f}"),
                (42, f"{0 if index % 2 else -_QUARTER:.8f}"),
            ]
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in tags).encode()


def _tangents(box: Box) -> list[tuple[float, float]]:
    """Where each corner's arc begins and ends, clockwise from the top left."""
    inner = box.inset(RADIUS)
    return [
        *((box.left, inner.top), (inner.left, box.top), (inner.right, box.top), (box.right, inner.top)),
        *(
            (box.right, inner.bottom),
            (inner.right, box.bottom),
            (inner.left, box.bottom),
            (box.left, inner.bottom),
        ),
    ]
