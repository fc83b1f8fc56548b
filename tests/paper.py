"""Reading a finished PDF as a printer and a pair of scissors would."""

import math
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops, ImageStat

MM = 25.4 / 72


class Label(NamedTuple):
    """A run of text. Millimetres from the page's centre, y down; degrees clockwise; size in points."""

    text: str
    x: float
    y: float
    angle: int
    size: float
    box: tuple


class Page(NamedTuple):
    width: float
    height: float
    labels: list
    paths: list
    """The left, top, right and bottom of each drawn path."""

    @property
    def texts(self):
        return [label.text for label in self.labels]

    def find(self, text):
        (label,) = [label for label in self.labels if label.text == text]
        return label


def read_pages(data):
    with pypdfium2.PdfDocument(data) as document:
        return [_read_page(page) for page in document]


def _read_page(page):
    width, height = (side * MM for side in page.get_size())

    def box(item):
        left, bottom, right, top = (edge * MM for edge in item.get_bounds())
        return left - width / 2, height / 2 - top, right - width / 2, height / 2 - bottom

    labels, paths = [], []
    for item in page.get_objects(max_depth=1, textpage=page.get_textpage()):
        if item.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT:
            a, b, _, _, x, y = item.get_matrix().get()
            text = item.extract().replace("\xa0", " ").replace("\x02", "-").strip()  # \x02 ends a line
            angle = round(-math.degrees(math.atan2(b, a))) % 360
            size = item.get_font_size() * math.hypot(a, b)
            labels.append(Label(text, x * MM - width / 2, height / 2 - y * MM, angle, size, box(item)))
        elif item.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
            paths.append(box(item))
    return Page(width, height, labels, paths)


def images(data, dpi):
    with pypdfium2.PdfDocument(data) as document:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]


def darkness(data, dpi=300):
    """A low resolution overstates line art, since no line is drawn thinner than a pixel."""
    with pypdfium2.PdfDocument(data) as document:
        shades = [ImageStat.Stat(x.render(scale=dpi / 72, grayscale=True).to_pil()).mean[0] for x in document]
    return 1 - sum(shades) / len(shades) / 255


def content_box(image):
    """Where a picture differs from the colour of its corner."""
    ground = image.crop((0, 0, 1, 1)).resize(image.size)
    return ImageChops.difference(image, ground).getbbox()


def turn(x, y, angle):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos


def through_the_paper(x, y, flip):
    """Where a point of the back page lies on the front page. It works in both directions."""
    return (-x, y) if flip == "long" else (x, -y)


def overlapping(labels):
    """Pairs of texts whose ink boxes overlap."""
    return [
        (one.text, other.text)
        for index, one in enumerate(labels)
        for other in labels[:index]
        if min(one.box[2], other.box[2]) > max(one.box[0], other.box[0])
        and min(one.box[3], other.box[3]) > max(one.box[1], other.box[1])
    ]


def photocopies(data, dpi=300):
    """Whatever is lighter than 60% is lost."""
    return [page.convert("L").point(lambda shade: 255 * (shade > 153)) for page in images(data, dpi)]
