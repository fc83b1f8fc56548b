"""The page's CSS: the theme's colours as variables, and then the page's own rules."""

from dataclasses import replace

from kameleo_cards.art.colours import PAPER, Colour, Palette, contrast
from kameleo_cards.art.style import Style
from kameleo_cards.products.player.night import night_ground, night_mark, night_palette
from kameleo_cards.products.player.source import SOURCE, read_source
from kameleo_cards.puzzles.solving.levels import Level

_LONGEST_TITLE_AT_FULL_SIZE = 28
_NIGHT_RULES = SOURCE / "night.css"
_BAND_CONTRAST = 4.7
"""WCAG AA asks for 4.5. The rest allows for a hovered button."""
_DARKENING_STEP = 0.97


def stylesheet(style: Style, title: str = "") -> str:
    paths = sorted(set(SOURCE.rglob("*.css")) - {_NIGHT_RULES}, key=lambda path: path.as_posix())
    palette = style.theme.palette
    if ground := night_ground(style):
        palette = night_palette(palette, ground)
        mark = night_mark(palette)
        paths.append(_NIGHT_RULES)
    else:
        palette = replace(palette, ground=palette.paper)  # all of the page holds text
        mark = palette.levels[Level.HARD].main
    return "\n".join(
        [
            _variables(palette, mark),
            _title_scale(title),
            *(read_source(path.name, path.parent) for path in paths),
        ]
    )


def _title_scale(title: str) -> str:
    """A longer title gets smaller type, so that it covers about the same area."""
    scale = (_LONGEST_TITLE_AT_FULL_SIZE / max(len(title), _LONGEST_TITLE_AT_FULL_SIZE)) ** 0.5
    return f":root {{ --title-scale: {scale:.2f}; }}"


def _variables(palette: Palette, mark: Colour) -> str:
    colours = {
        "paper": palette.paper,
        "ground": palette.ground,
        "ink": palette.ink,
        "soft-ink": palette.soft_ink,
        "guide": palette.guide,
        "mark": mark,
        "tongue": palette.bite,
        "brand-dark": palette.brand.dark,
    }
    for name, shades in [("brand", palette.brand), *palette.levels.items()]:
        colours[f"{name}-main"] = shades.main
        colours[f"{name}-light"] = shades.light
        colours[f"{name}-band"] = _band(shades.main)
    for kind, shades in palette.kinds.items():
        colours[f"{kind.value}-main"] = shades.main
        colours[f"{kind.value}-lettering"] = shades.lettering
    declarations = "".join(f"  --{name}: #{colour.full};\n" for name, colour in colours.items())
    return f":root {{\n{declarations}}}"


def _band(main: Colour) -> Colour:
    """The colour of headers and buttons: `main`, darkened until their white text can be read."""
    channels = bytes.fromhex(main.full)
    while contrast(channels.hex(), PAPER) < _BAND_CONTRAST:
        channels = bytes(int(channel * _DARKENING_STEP) for channel in channels)
    return Colour(channels.hex())
