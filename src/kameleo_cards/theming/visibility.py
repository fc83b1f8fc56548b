"""Whether a picture's outline shows on what is behind it, and a rim for one that would be lost."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from kameleo_cards.art.colours import BLACK, PAPER, contrast, is_dark
from kameleo_cards.art.pictures import Picture
from kameleo_cards.theming.bitmaps import mask_above, on_colour

_SIDE = 128
_DEPTH = 4
"""How many pixels inside the edge a line may lie, and still count as the outline."""
_SOLID = 64
_LEAST_SHOWN = 0.5
_CONTRAST_ON_PALE, _CONTRAST_ON_DARK = 1.7, 2.0
"""A press runs dark colours together, so they need more."""
_RIM = 0.035
"""As a share of the picture's longer side."""


def is_clearer_on(picture: Picture, other: str, usual: str) -> bool:
    """Whether most of its outline is lost on the usual colour, and more of it shows on the other."""
    shown = _share_shown(picture, usual)
    return shown < _LEAST_SHOWN and _share_shown(picture, other) > shown


def set_off(picture: Picture, grounds: Iterable[str]) -> Picture:
    """The picture, with a white or black rim if it would be lost on any of these colours."""
    for ground in grounds:
        rim = PAPER if is_dark(ground) else BLACK
        if is_clearer_on(picture, rim, ground):
            return _Rimmed(picture, rim)
    return picture


def _share_shown(picture: Picture, ground: str) -> float:
    """The share of the picture's outline near which some colour stands out from the ground."""
    image = _measured(picture)
    solid = mask_above(image.getchannel("A"), _SOLID)
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    if not (length := outline.histogram()[255]):
        return 0
    least = _CONTRAST_ON_DARK if is_dark(ground) else _CONTRAST_ON_PALE
    seen = on_colour(image, ground).convert("RGB").quantize(64)
    palette = bytes(seen.getpalette() or ())
    colours = (palette[at : at + 3].hex() for at in range(0, len(palette), 3))
    is_distinct = bytes(255 if contrast(colour, ground) >= least else 0 for colour in colours)
    distinct = Image.frombytes("L", image.size, seen.tobytes().translate(is_distinct.ljust(256, b"\0")))
    near_distinct = distinct.filter(ImageFilter.MaxFilter(2 * _DEPTH + 1))
    return ImageChops.darker(outline, near_distinct).histogram()[255] / length


@lru_cache(maxsize=1)
def _measured(picture: Picture) -> Image.Image:
    pixels = picture.pixels(max(1, round(_SIDE * min(1, picture.aspect))))
    return ImageOps.expand(pixels, 1, (0, 0, 0, 0))


class _Rimmed:
    """A picture on a plate of its own shape, like a sticker."""

    def __init__(self, picture: Picture, colour: str) -> None:
        self._picture = picture
        self._colour = colour
        self._rim = _RIM * max(1, 1 / picture.aspect)  # as a share of the width
        self.aspect = (1 + 2 * self._rim) / (1 / picture.aspect + 2 * self._rim)

    def pixels(self, width: int) -> Image.Image:
        figure = self._picture.pixels(max(1, round(width / (1 + 2 * self._rim))))
        rim = max(1, round(self._rim * figure.width))
        figure = ImageOps.expand(figure, rim, (0, 0, 0, 0))
        spread = mask_above(figure.getchannel("A"), _SOLID).filter(ImageFilter.GaussianBlur(rim / 2))
        plate = Image.new("RGBA", figure.size, f"#{self._colour}")
        plate.putalpha(spread.point(lambda value: max(0, min(255, 20 * (value - 6)))))
        return Image.alpha_composite(plate, figure)
