"""Seeing a finished page as a player would.

The PDF only says where to look: at each place where it stamps a drawing. What is there is decided by the
page's pixels, held against the reference pictures in data/pictures, so a swapped or covered drawing shows.
"""

import math
from ctypes import c_float
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image
from pypdfium2 import raw

from tests.paper import MM, pixels_of, read_pages, turn

PICTURES = Path(__file__).parent / "data" / "pictures"
INSECTS = {"ant": "A", "beetle": "B", "caterpillar": "C", "fly": "F"}
SIDE = 48
"""Of a reference picture, in pixels."""

_COMPARED = (16, 16)
_SHADE_TOLERANCE = 48
_PROPORTION_TOLERANCE = 0.08
_LEAST_LIKENESS = 0.85
_LEAST_LIKENESS_OF = {"chameleon": 0.6}  # on a card it carries a number


class Thing(NamedTuple):
    """A drawing or a text. Millimetres from the page's centre, y down; degrees clockwise."""

    name: str
    x: float
    y: float
    size: float
    angle: int = 0

    def distance(self, other):
        return math.hypot(self.x - other.x, self.y - other.y)


class Scene(NamedTuple):
    drawings: list
    texts: list

    def named(self, *names):
        return [thing for thing in self.drawings if thing.name in names]

    def within(self, left, top, right, bottom):
        def inside(things):
            return [thing for thing in things if left < thing.x < right and top < thing.y < bottom]

        return Scene(inside(self.drawings), inside(self.texts))

    def around(self, x, y, width, height):
        return self.within(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def turned(self, angle):
        def moved(thing):
            x, y = turn(thing.x, thing.y, angle)
            return thing._replace(x=x, y=y, angle=(thing.angle + angle) % 360)

        return Scene(list(map(moved, self.drawings)), list(map(moved, self.texts)))

    def text(self, name):
        (found,) = [text for text in self.texts if text.name == name]
        return found


class Stamp(NamedTuple):
    """A drawing's bounds in its own units, and the matrix from those to the page."""

    bounds: tuple
    matrix: pypdfium2.PdfMatrix


def nearest(things, to):
    return min(things, key=to.distance)


def see(data, dpi=200):
    """A Scene for each page."""
    with pypdfium2.PdfDocument(data) as document:
        for page, read in zip(document, read_pages(data), strict=True):
            image = pixels_of(page, dpi)
            recognised = (_recognise(stamp, image, page) for stamp in stamps(page))
            texts = [Thing(label.text, *label.box.middle, label.size, label.angle) for label in read.labels]
            yield Scene(list(filter(None, recognised)), texts)


def stamps(page):
    """Every stamp, and those within it. PDFium is called directly, since its wrappers take twice as long."""
    items = [raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page))]
    return _stamps_among(items, pypdfium2.PdfMatrix())


def _stamps_among(items, outer):
    for item in items:
        if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_FORM:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(item, own)
            matrix = pypdfium2.PdfMatrix.from_raw(own).multiply(outer)
            count = raw.FPDFFormObj_CountObjects(item)
            parts = [raw.FPDFFormObj_GetObject(item, index) for index in range(count)]
            lefts, bottoms, rights, tops = zip(*map(_bounds, parts), strict=True)
            yield Stamp((min(lefts), min(bottoms), max(rights), max(tops)), matrix)
            yield from _stamps_among(parts, matrix)


def _bounds(item):
    edges = c_float(), c_float(), c_float(), c_float()
    raw.FPDFPageObj_GetBounds(item, *edges)
    return [edge.value for edge in edges]


def upright(stamp, image, page):
    """The pixels of a stamp, turned back and stretched to a square."""
    (left, top, right, bottom), matrix = stamp
    zoom = image.width / page.get_width()
    to_page = pypdfium2.PdfMatrix((right - left) / SIDE, 0, 0, (bottom - top) / SIDE, left, top)
    to_pixels = pypdfium2.PdfMatrix(zoom, 0, 0, -zoom, 0, image.height)
    a, b, c, d, e, f = to_page.multiply(matrix).multiply(to_pixels).get()
    return image.transform((SIDE, SIDE), Image.AFFINE, (a, c, e, b, d, f), Image.BILINEAR)


def proportion(stamp):
    left, top, right, bottom = stamp.bounds
    return (right - left) / (bottom - top)


def _recognise(stamp, image, page):
    name = _name_of(stamp, image, page)
    if name is None:
        return None
    (left, top, right, bottom), matrix = stamp
    x, y = matrix.on_point(0, 0)
    size = max(right - left, bottom - top) * math.hypot(matrix.a, matrix.b) * MM
    angle = round(-math.degrees(math.atan2(matrix.b, matrix.a))) % 360
    return Thing(name, (x - page.get_width() / 2) * MM, (page.get_height() / 2 - y) * MM, size, angle)


def _name_of(stamp, image, page):
    """The nearest reference of those that have the stamp's proportions and most of its colours, or None."""
    names, proportions, colours, solid = _references()
    of_its_shape = abs(proportion(stamp) / proportions - 1) < _PROPORTION_TOLERANCE
    if not of_its_shape.any():
        return None
    red, green, blue = abs(colours - _channels(upright(stamp, image, page))[:, None])
    errors = np.maximum(np.maximum(red, green), blue)
    areas = solid.sum(axis=1)
    likenesses = (solid & (errors < _SHADE_TOLERANCE)).sum(axis=1) / areas
    mean_errors = (solid * errors).sum(axis=1) / areas
    matches = [
        (mean_errors[index], name)
        for index, name in enumerate(names)
        if of_its_shape[index] and likenesses[index] >= _LEAST_LIKENESS_OF.get(name, _LEAST_LIKENESS)
    ]
    _, name = min(matches, default=(None, None))
    return name


def _channels(picture):
    """A small copy of a picture, as a row of pixels for each channel."""
    small = picture.resize(_COMPARED, Image.BOX)
    return np.frombuffer(small.tobytes(), np.uint8).reshape(-1, len(small.mode)).T.astype(np.int16)


@cache
def _references():
    """Their names, proportions, colours by channel, picture and pixel, and which pixels are their own."""
    paths = sorted(PICTURES.glob("*.png"))
    pictures = list(map(Image.open, paths))
    proportions = np.array([float(picture.info["proportion"]) for picture in pictures])
    *colours, alpha = np.stack(list(map(_channels, pictures)), axis=1)
    return [path.stem for path in paths], proportions, np.array(colours), alpha > 235
