"""Black line art for a photocopier, from a drawn one or from any picture."""

from functools import cached_property

from PIL import Image, ImageChops, ImageFilter, ImageOps

from kameleo_cards.art.pictures import Picture
from kameleo_cards.theming.bitmaps import Bitmap

_COPIER_WHITE = 153
_EDGE = 44
"""A step in colour of this much is a line."""
_DARK = 62
_MOST_SOLID = 0.2
"""Dark parts stay solid, as eyes should, unless they would be more than this share of the figure."""


class Blackened:
    """Line art as it was drawn, with no greys."""

    def __init__(self, picture: Picture) -> None:
        self._picture, self.aspect = picture, picture.aspect

    def pixels(self, width: int) -> Image.Image:
        image = self._picture.pixels(2 * width)
        ink = _on_white(image).convert("L").point(lambda value: 255 * (value <= _COPIER_WHITE))
        return Bitmap(_inked(ink, image.getchannel("A"))).pixels(width)


class Traced:
    """The outline of a picture and the edges within it. `line` is a share of its longer side."""

    def __init__(self, picture: Picture, line: float) -> None:
        self._picture, self._line, self.aspect = picture, line, picture.aspect

    def pixels(self, width: int) -> Image.Image:
        return self._traced.pixels(width)

    @cached_property
    def _traced(self) -> Bitmap:
        radius = 5
        side = round(2 * radius / self._line)
        size = (
            (side, max(1, round(side / self.aspect)))
            if self.aspect > 1
            else (max(1, round(side * self.aspect)), side)
        )
        image = self._picture.pixels(size[0]).resize(size, Image.Resampling.BICUBIC)
        image = ImageOps.expand(image, 2 * radius, (255, 255, 255, 0))
        solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 100))
        colours = _on_white(image).filter(ImageFilter.GaussianBlur(1))
        highest, lowest = colours.filter(ImageFilter.MaxFilter(5)), colours.filter(ImageFilter.MinFilter(5))
        red, green, blue = ImageChops.subtract(highest, lowest).split()
        edges = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(
            lambda step: 255 * (step > _EDGE)
        )
        ink = ImageChops.lighter(_grown(edges, radius / 4), _grown(ImageOps.invert(solid), 2 * radius))
        dark = colours.convert("L").point(lambda value: 255 * (value < _DARK))
        if dark.histogram()[255] <= _MOST_SOLID * solid.histogram()[255]:
            ink = ImageChops.lighter(ink, dark)
        return Bitmap(ImageOps.crop(_inked(ImageChops.darker(ink, solid), solid), 2 * radius))


def _grown(mask: Image.Image, by: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(by / 2)).point(lambda value: 255 * (value > 6))


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _inked(ink: Image.Image, alpha: Image.Image) -> Image.Image:
    return Image.merge("LA", (ImageOps.invert(ink), ImageChops.lighter(alpha, ink))).convert("RGBA")
