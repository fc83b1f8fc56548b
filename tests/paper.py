"""Reading a finished PDF as a printer and a pair of scissors would."""

import math
from itertools import combinations
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageStat

MM = 25.4 / 72


class Bounds(NamedTuple):
    """Millimetres from the page's centre, y down."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Label(NamedTuple):
    """A run of text. Millimetres from the page's centre, y down; degrees clockwise; size in points."""

    text: str
    x: float
    y: float
    angle: int
    size: float
    box: Bounds


class Page(NamedTuple):
    width: float
    height: float
    labels: list[Label]
    paths: list[Bounds]

    @property
    def texts(self):
        return [label.text for label in self.labels]

    def find(self, text):
        (label,) = [label for label in self.labels if label.text == text]
        return label


def read_pages(data):
    # Stamped drawings are slow to load and are not read here. PDFium skips a subtype that it does not know.
    without_stamps = data.replace(b"/Subtype /Form", b"/Subtype /Skip")
    with pypdfium2.PdfDocument(without_stamps) as document:
        return [_read_page(page) for page in document]


def _read_page(page):
    width, height = (side * MM for side in page.get_size())

    def box(item):
        left, bottom, right, top = (edge * MM for edge in item.get_bounds())
        return Bounds(left - width / 2, height / 2 - top, right - width / 2, height / 2 - bottom)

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


def pixels_of(page, dpi, grey=False):
    return page.render(scale=dpi / 72, grayscale=grey, rev_byteorder=True).to_pil()


def images(data, dpi, grey=False):
    with pypdfium2.PdfDocument(data) as document:
        return [pixels_of(page, dpi, grey) for page in document]


def page_image(data, dpi, index=0, grey=False):
    with pypdfium2.PdfDocument(data) as document:
        return pixels_of(document[index], dpi, grey)


def photocopies(data, dpi=300):
    """The pages in black and white: whatever is lighter than 60% is lost."""
    return [page.point(lambda shade: 255 * (shade > 153)) for page in images(data, dpi, grey=True)]


def darkness(data, dpi=300):
    """The share of ink. A low resolution overstates line art, since no line is drawn thinner than a pixel."""
    with pypdfium2.PdfDocument(data) as document:
        shades = [ImageStat.Stat(pixels_of(page, dpi, grey=True)).mean[0] for page in document]
    return 1 - sum(shades) / len(shades) / 255


def has_colour(image):
    return image.convert("HSV").getchannel("S").getbbox() is not None


def is_marked(image, x, y):
    """Whether there is ink at a point, in millimetres from the corner of a grey page at 254 dpi."""
    darkest, _ = image.crop((10 * x - 2, 10 * y - 2, 10 * x + 2, 10 * y + 2)).getextrema()
    return darkest < 180


def narrowest_margin(image):
    """The least distance in pixels from an edge to anything that differs from the colour of the corner."""
    left, top, right, bottom = content_box(image)
    return min(left, top, image.width - right, image.height - bottom)


def content_box(image):
    """Where a picture differs from the colour of its corner."""
    ground = Image.new(image.mode, image.size, image.getpixel((0, 0)))
    return ImageChops.difference(image, ground).getbbox()


def turn(x, y, angle):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos


def through_the_paper(x, y, flip):
    """Where a point of the back page lies on the front page. It works in both directions."""
    return (-x, y) if flip == "long" else (x, -y)


def overlapping(labels):
    """Pairs of texts whose ink boxes overlap."""
    return [(one.text, other.text) for one, other in combinations(labels, 2) if _overlap(one.box, other.box)]


def _overlap(one, other):
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )
