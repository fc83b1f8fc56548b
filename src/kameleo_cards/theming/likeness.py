"""Whether two pictures can be told apart at a glance, without colour or with colour blindness."""

from statistics import fmean

from PIL import Image, ImageChops, ImageOps, ImageStat

from kameleo_cards.art.pictures import Picture
from kameleo_cards.theming.bitmaps import mask_above, on_colour

_SIDE = 16
_LEAST_DIFFERENCE = 22
"""The mean, out of 255, over the pixels that either covers."""

# The colour blindness of Viénot, Brettel and Mollon (1999).
_SIGHTS = {
    "in greyscale": (0.213, 0.715, 0.072, 0) * 3,
    "for red-blind players": (0.112, 0.888, 0, 0, 0.112, 0.888, 0, 0, 0.004, -0.004, 1, 0),
    "for green-blind players": (0.293, 0.707, 0, 0, 0.293, 0.707, 0, 0, -0.022, 0.022, 1, 0),
}


def glance_at(picture: Picture) -> Image.Image:
    return ImageOps.pad(picture.pixels(4 * _SIDE), (_SIDE, _SIDE), Image.Resampling.BOX, (0, 0, 0, 0))


def confusions(one: Image.Image, other: Image.Image, ground: str) -> list[str]:
    """The ways of seeing in which these two glances are alike, on a ground of this colour."""
    covered = mask_above(ImageChops.lighter(one.getchannel("A"), other.getchannel("A")), 16)
    if not covered.getbbox():
        return []

    def difference(matrix: tuple[float, ...]) -> float:
        steps = ImageChops.difference(_seen(one, ground, matrix), _seen(other, ground, matrix))
        return fmean(ImageStat.Stat(steps, covered).mean)

    return [sight for sight, matrix in _SIGHTS.items() if difference(matrix) < _LEAST_DIFFERENCE]


def _seen(image: Image.Image, ground: str, matrix: tuple[float, ...]) -> Image.Image:
    """The matrices are for amounts of light, and not for sRGB values."""
    shown = on_colour(image, ground).convert("RGB")
    light = shown.point(lambda value: round(255 * (value / 255) ** 2.2))
    return light.convert("RGB", matrix).point(lambda value: round(255 * (value / 255) ** (1 / 2.2)))
