"""Seeing a finished page as a player would.

The PDF only says where to look: at each place where it stamps a drawing. What is there is decided by the
page's pixels, held against the reference pictures in data/pictures, so a swapped or covered drawing shows.
"""

import math
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from tests.paper import MM, read_pages, turn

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
        return Scene(*([x for x in things if left < x.x < right and top < x.y < bottom] for things in self))

    def around(self, x, y, width, height):
        return self.within(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def turned(self, angle):
        def moved(thing):
            x, y = turn(thing.x, thing.y, angle)
            return thing._replace(x=x, y=y, angle=(thing.angle + angle) % 360)

        return Scene(*(list(map(moved, things)) for things in self))

    def text(self, name):
        (found,) = [text for text in self.texts if text.name == name]
        return found


def nearest(things, to):
    return min(things, key=to.distance)


def see(data, dpi=200):
    """A Scene for each page."""
    with pypdfium2.PdfDocument(data) as document:
        for page, read in zip(document, read_pages(data), strict=True):
            image = page.render(scale=dpi / 72).to_pil().convert("RGB")
            drawings = [thing for stamp in stamps(page) if (thing := _recognise(stamp, image, page))]
            yield Scene(drawings, list(map(_text, read.labels)))


def _text(label):
    left, top, right, bottom = label.box
    return Thing(label.text, (left + right) / 2, (top + bottom) / 2, label.size, label.angle)


def stamps(page, form=None, outer=None):
    """Each stamped drawing: its bounds in its own units, and the matrix from those to the page."""
    for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1, form=form):
        matrix = item.get_matrix().multiply(outer) if outer else item.get_matrix()
        left, bottom, right, top = zip(
            *(part.get_bounds() for part in page.get_objects(max_depth=1, form=item)), strict=True
        )
        yield (min(left), min(bottom), max(right), max(top)), matrix
        yield from stamps(page, item, matrix)


def upright(stamp, image, page):
    """The pixels of a stamp, turned back and stretched to a square."""
    (left, top, right, bottom), matrix = stamp
    zoom = image.width / page.get_width()
    to_page = pypdfium2.PdfMatrix((right - left) / SIDE, 0, 0, (bottom - top) / SIDE, left, top)
    to_pixels = pypdfium2.PdfMatrix(zoom, 0, 0, -zoom, 0, image.height)
    a, b, c, d, e, f = to_page.multiply(matrix).multiply(to_pixels).get()
    return image.transform((SIDE, SIDE), Image.AFFINE, (a, c, e, b, d, f), Image.BILINEAR)


def proportion(stamp):
    left, top, right, bottom = stamp[0]
    return (right - left) / (bottom - top)


def _recognise(stamp, image, page):
    seen = upright(stamp, image, page).resize(_COMPARED, Image.BOX)
    matches = [
        (error, name)
        for name, (reference, mask, its_proportion) in _references().items()
        if abs(proportion(stamp) / its_proportion - 1) < _PROPORTION_TOLERANCE
        for likeness, error in [_compare(seen, reference, mask)]
        if likeness >= _LEAST_LIKENESS_OF.get(name, _LEAST_LIKENESS)
    ]
    if not matches:
        return None
    name, ((left, top, right, bottom), matrix) = min(matches)[1], stamp
    x, y = matrix.on_point(0, 0)
    size = max(right - left, bottom - top) * math.hypot(matrix.a, matrix.b) * MM
    angle = round(-math.degrees(math.atan2(matrix.b, matrix.a))) % 360
    return Thing(name, (x - page.get_width() / 2) * MM, (page.get_height() / 2 - y) * MM, size, angle)


@cache
def _references():
    references = {}
    for path in PICTURES.glob("*.png"):
        picture = Image.open(path)
        small = picture.resize(_COMPARED, Image.BOX)
        mask = small.getchannel("A").point(lambda alpha: 255 * (alpha > 235))
        references[path.stem] = small.convert("RGB"), mask, float(picture.info["proportion"])
    return references


def _compare(seen, reference, mask):
    """The share of the reference's own pixels that are seen in about their colour, and the mean error."""
    red, green, blue = ImageChops.difference(seen, reference).split()
    errors = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram(mask)
    return sum(errors[:_SHADE_TOLERANCE]) / sum(errors), sum(map(mul, errors, range(256))) / sum(errors)
