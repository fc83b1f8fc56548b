"""The page's colours for a theme whose cards are dark: light lettering and lines on dark grounds."""

import colorsys
from dataclasses import replace

from PIL import ImageStat

from kameleo_cards.art.colours import BLACK, PAPER, READABLE, Colour, Palette, Shades, contrast, mixed
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.printing.raster import picture
from kameleo_cards.puzzles.solving.levels import Level

_GROUND_DEPTH = 14
_PANEL_DEPTH = 11
"""Contrasts with white. They leave room for coloured marks between a ground and its lettering."""
_LINE_CONTRAST = 3.2
"""Of a level's main colour with the ground. WCAG asks for 3 of what is not text."""
_LETTERING_CONTRAST = 7
"""Of coloured lettering with its panel."""
_SAMPLE = Size(60, 80)
_SAMPLE_PIXELS = (30, 40)
_SHARES = [percent / 100 for percent in range(0, 101, 2)]


def night_ground(style: Style) -> str | None:
    """The backdrop's usual colour or else the cards' ground, whichever is dark. None if neither is."""
    grounds = [style.theme.palette.ground.full]
    if style.theme.backdrop_tones:
        grounds.insert(0, _backdrop_colour(style))
    for ground in grounds:
        if contrast(ground, PAPER) > contrast(ground, BLACK):
            return _darkened(ground, _GROUND_DEPTH)
    return None


def night_palette(palette: Palette, ground: str) -> Palette:
    """Each colour keeps its part, so `ink` and the `dark` shades become light, and `paper` dark.

    The kinds keep their colours, as their tiles do.
    """
    return replace(
        palette,
        levels={level: _night_shades(shades, ground) for level, shades in palette.levels.items()},
        brand=_night_shades(palette.brand, ground),
        ground=Colour(ground),
        paper=Colour(mixed(ground, PAPER, 0.06)),
        ink=Colour(mixed(ground, PAPER, 0.96)),
        soft_ink=Colour(mixed(ground, PAPER, 0.78)),
        guide=Colour(mixed(ground, PAPER, 0.55)),
        bite=Colour(_lightened(palette.bite.full, ground, READABLE)),
    )


def night_mark(palette: Palette) -> Colour:
    """The colour of trouble, on the ring of a night palette."""
    return Colour(_lightened(palette.levels[Level.HARD].main.full, palette.brand.light.full, READABLE))


def _night_shades(shades: Shades, ground: str) -> Shades:
    main = _lightened(shades.main.full, ground, _LINE_CONTRAST)
    panel = _darkened(mixed(ground, main, 0.28), _PANEL_DEPTH)
    return Shades.of(main, dark=_lightened(main, panel, _LETTERING_CONTRAST), light=panel, pale=panel)


def _backdrop_colour(style: Style) -> str:
    median = ImageStat.Stat(picture(_draw_backdrop, _SAMPLE, _SAMPLE_PIXELS, style).convert("RGB")).median
    return bytes(median).hex()


def _draw_backdrop(pen: Pen) -> None:
    """As on a front, where the panel shows through whatever is clear."""
    box = Box.around((0, 0), *_SAMPLE)
    pen.draw(rectangle(box), pen.colours.brand.pale)
    pen.theme.backdrop(pen, box, pen.colours.brand)


def _darkened(colour: str, depth: float) -> str:
    """No more than it takes to have this contrast with white."""
    shades = (mixed(colour, BLACK, share) for share in _SHARES)
    return next(shade for shade in shades if contrast(shade, PAPER) >= depth)


def _lightened(colour: str, ground: str, least_contrast: float) -> str:
    """No more than it takes to stand out from the ground. Mixing in white would make it grey."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour)))
    lighter = (colorsys.hls_to_rgb(hue, lightness + share * (1 - lightness), saturation) for share in _SHARES)
    tints = (bytes(round(255 * part) for part in tint).hex() for tint in lighter)
    return next(tint for tint in tints if contrast(tint, ground) >= least_contrast)
