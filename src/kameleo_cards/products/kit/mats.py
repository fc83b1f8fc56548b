"""A play mat for each shape of grid, since a spare stop on a larger mat would be counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kameleo_cards.art.board import BoardLayout, draw_empty_cells, draw_ring
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.shape_marks import draw_sign
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.kit.tokens import TOKEN
from kameleo_cards.products.page import KitSpec, roomy_page
from kameleo_cards.rules.grid import Shape
from kameleo_cards.wording.words import Words

_CELL = TOKEN + 2
_STOP = 9.5
"""Its radius."""
_REACH = _STOP + 1.5
"""From the grid to the centre of a stop."""
_RIM = _REACH + _STOP + 1.3
"""From the grid to the edge of the mat."""
_SIGN = 12.0
_BETWEEN = 3.0


@dataclass
class MatShelf:
    """Part of a page, on which mats lie one above another."""

    box: Box
    words: Words
    shapes: list[Shape] = field(default_factory=list)

    def take(self, shape: Shape) -> bool:
        """Add a mat if there is room for it, and return whether there was."""
        fits = self._holds([self._lowest(mat) for mat in (*self.shapes, shape)])
        if fits:
            self.shapes.append(shape)
        return fits

    def draw(self, pen: Pen) -> None:
        sizes = list(map(mat_size, self.shapes))
        if not self._holds(sizes):
            sizes = list(map(self._lowest, self.shapes))
        spare = (self.box.height - sum(size.height for size in sizes)) / len(sizes)
        rest = self.box
        for shape, size in zip(self.shapes, sizes, strict=True):
            place, rest = rest.split_top(size.height + spare)
            with pen.placed(place.centre, angle=0 if size == mat_size(shape) else -90):
                _draw_mat(pen, shape, self.words)

    def _lowest(self, shape: Shape) -> Size:
        """The mat's size, lying on its long side if the shelf is wide enough."""
        narrow, wide = sorted(mat_size(shape))
        return Size(wide, narrow) if wide <= self.box.width else Size(narrow, wide)

    def _holds(self, sizes: Sequence[Size]) -> bool:
        height = sum(size.height + _BETWEEN for size in sizes) - _BETWEEN
        return Size(max(size.width for size in sizes), height).fits_in(self.box.size)


def shelve(shapes: Iterable[Shape], spare: Sequence[MatShelf], spec: KitSpec) -> list[MatShelf]:
    """Fills the spare parts of other pages first, and returns the further pages that are needed."""
    pages: list[MatShelf] = []
    for shape in sorted(set(shapes), key=lambda shape: (-min(shape), -shape.area, shape)):
        if not any(shelf.take(shape) for shelf in (*spare, *pages)):
            pages.append(MatShelf(roomy_page(spec.press), spec.words))
            if not pages[-1].take(shape):
                raise spec.too_large(f"the {shape} mat", mat_size(shape))
    return pages


def mat_size(shape: Shape) -> Size:
    return Size(shape.columns * _CELL, shape.rows * _CELL).grown(_RIM)


def _draw_mat(pen: Pen, shape: Shape, words: Words) -> None:
    brand = pen.colours.brand
    layout = BoardLayout(shape, (0, 0), _CELL, _REACH)
    mat = Box.around((0, 0), *mat_size(shape))
    pen.draw(rectangle(mat.inset(0.2), 7), brand.light, brand.frame, 0.4)
    corners = mat.inset(_SIGN / 2 + 2.2).corners
    for corner in corners[::2]:
        draw_sign(pen, shape, corner, _SIGN)
    if not pen.theme.has_size_signs:
        size = f"{shape.rows} × {shape.columns}"
        for corner in corners[1::2]:
            pen.label(size, Box.around(corner, _SIGN + 1, 6), Font.HEAVY, 14, brand.dark)
    draw_empty_cells(pen, layout, _CELL - 1.2)
    draw_ring(pen, layout, width=1.1, arrow=4.4)
    for stop in shape.stops:
        at = layout.stop_point(stop)
        pen.draw(circle(*at, _STOP), WHITE, brand.edge, 0.35 if pen.low_ink else 0.7)
        pen.label(words.stop(stop), Box.around(at, 1.8 * _STOP, _STOP), Font.BOLD, 9.5, brand.dark)
