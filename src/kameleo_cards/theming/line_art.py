"""Black line art for a photocopier, from a drawn one or from any picture."""

from functools import cached_property

from PIL import Image, ImageChops, ImageFilter, ImageOps

from kameleo_cards.art.pictures import Picture
from kameleo_cards.theming.bitmaps import Bitmap, mask_above, on_white

_COPIER_WHITE = 153
_EDGE = 44
"""A step in colour of this much is a line."""
_DARK = 61
_MOST_SOLID = 0.2
"""Dark parts stay solid, as eyes should, unless they would be more than this share of the figure."""


class Blackened:
    """Line art as it was drawn, with no greys."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self.aspect = picture.aspect

    def pixels(self, width: int) -> Image.Image:
        image = self._picture.pixels(2 * width)
        ink = ImageOps.invert(mask_above(on_white(image).convert("L"), _COPIER_WHITE))
        return Bitmap(_inked(ink, image.getchannel("A"))).pixels(width)


class Traced:
    """The outline of a picture and the edges within it. `line` is a share of its longer side."""

    def __init__(self, picture: Picture, line: float) -> None:
        self._picture = picture
        self._line = line
        self.aspect = picture.aspect

    def pixels(self, width: int) -> Image.Image:
        return self._traced.pixels(width)

    @cached_property
    def _traced(self) -> Bitmap:
        radius = 5
        side = round(2 * radius / self._line)
        width = max(1, round(side * min(1, self.aspect)))
        height = max(1, round(side / max(1, self.aspect)))
        image = self._picture.pixels(width).resize((width, height), Image.Resampling.BICUBIC)
        image = ImageOps.expand(image, 2 * radius, (255, 255, 255, 0))
        solid = mask_above(image.getchannel("A"), 100)
        colours = on_white(image).convert("RGB").filter(ImageFilter.GaussianBlur(1))
        highest, lowest = colours.filter(ImageFilter.MaxFilter(5)), colours.filter(ImageFilter.MinFilter(5))
        red, green, blue = ImageChops.subtract(highest, lowest).split()
        edges = mask_above(ImageChops.lighter(ImageChops.lighter(red, green), blue), _EDGE)
        ink = ImageChops.lighter(_grown(edges, radius / 4), _grown(ImageOps.invert(solid), 2 * radius))
        dark = ImageOps.invert(mask_above(colours.convert("L"), _DARK))
        if dark.histogram()[255] <= _MOST_SOLID * solid.histogram()[255]:
            ink = ImageChops.lighter(ink, dark)
        return Bitmap(ImageOps.crop(_inked(ImageChops.darker(ink, solid), solid), 2 * radius))


def _grown(mask: Image.Image, by: float) -> Image.Image:
    return mask_above(mask.filter(ImageFilter.GaussianBlur(by / 2)), 6)


def _inked(ink: Image.Image, alpha: Image.Image) -> Image.Image:
    return Image.merge("LA", (ImageOps.invert(ink), ImageChops.lighter(alpha, ink))).convert("RGBA")
