"""The framed panel of a front, a cover or a banner, and the hunter who sits in it."""

from kameleo_cards.art.colours import LOW_INK_EDGE, Shades
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import Outline, curve, rectangle
from kameleo_cards.art.pen import Pen


def draw_hunter(pen: Pen, box: Box) -> None:
    """As large as fits in the middle of the box."""
    drawing, extent = pen.theme.hunter
    scale = min(box.width / extent.width, box.height / extent.height)
    pen.stamp(drawing, at=extent.origin_to_centre_in(box, scale), scale=scale)


def draw_panel(pen: Pen, box: Box, shades: Shades, header: float) -> None:
    """The theme's backdrop in a frame, under a band of colour for a heading."""
    edge, corner = 0.4, 3.2
    outline = rectangle(box.inset(edge / 2), corner)
    pen.draw(outline, shades.pale)
    with pen.clipped(outline):
        pen.theme.backdrop(pen, box, shades)
        pen.draw(_canopy(box.top_strip(header), 0.42 * header), shades.main, LOW_INK_EDGE)
    pen.draw(outline, stroke=shades.frame, width=edge)


def _canopy(box: Box, leaf_width: float) -> Outline:
    """A band whose lower edge is a row of leaf tips."""
    leaves = round(box.width / leaf_width)
    width = box.width / leaves
    tip = box.bottom
    notch = tip - 0.3 * width
    data = f"M{box.right:.2f} {box.top:.2f} L{box.left:.2f} {box.top:.2f} {box.left:.2f} {notch:.2f} C"
    for leaf in range(leaves):
        for across, y in ((0.2, tip + 0.1 * width), (0.8, tip + 0.1 * width), (1, notch)):
            data += f"{box.left + (leaf + across) * width:.2f} {y:.2f} "
    return curve(f"{data}Z")
