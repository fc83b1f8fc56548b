"""A theme's picture behind fronts and covers."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageStat

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Shades
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pictures import Picture
from kameleo_cards.art.theme import Tones
from kameleo_cards.theming.bitmaps import on_colour

_MEASURED_WIDTH = 600
_LIGHT_OF_CHANNELS = (0.2126, 0.7152, 0.0722, 0)
_GAMMA = 2.2


@dataclass(frozen=True, slots=True)
class Backdrop:
    picture: Picture | None

    def __call__(self, pen: BarePen, box: Box, shades: Shades) -> None:
        if self.picture and not pen.low_ink:
            pen.picture(self.picture, box, cover=True)

    def tones(self, shades: Shades) -> Tones:
        """Of the whole picture, as it shows on a panel of these shades."""
        pale = shades.pale.full
        return _tones_on(self.picture, pale) if self.picture else Tones(pale, pale)


@lru_cache(maxsize=16)
def _tones_on(picture: Picture, panel: str) -> Tones:
    """As the greys that give as much light, which is all that contrast depends on."""
    shown = on_colour(_measured(picture), panel).convert("RGB")
    linear = shown.point(lambda value: round(255 * (value / 255) ** _GAMMA))
    light = ImageStat.Stat(linear.convert("L", _LIGHT_OF_CHANNELS))
    darkest, _ = light.extrema[0]
    return Tones(_grey_of(darkest), _grey_of(light.median[0]))


@lru_cache(maxsize=1)
def _measured(picture: Picture) -> Image.Image:
    return picture.pixels(round(_MEASURED_WIDTH * min(1, picture.aspect)) + 1)


def _grey_of(light: int) -> str:
    return 3 * f"{int(255 * (light / 255) ** (1 / _GAMMA)):02x}"
