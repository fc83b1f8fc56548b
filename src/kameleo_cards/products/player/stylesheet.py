"""The page's CSS: the theme's colours as variables, and then the page's own rules."""

from dataclasses import replace

from kameleo_cards.art.colours import Colour, Palette
from kameleo_cards.art.style import Style
from kameleo_cards.products.player.night import night_ground, night_mark, night_palette
from kameleo_cards.products.player.source import SOURCE, read_source
from kameleo_cards.puzzles.solving.levels import Level

_LONGEST_TITLE_AT_FULL_SIZE = 28
_NIGHT_RULES = SOURCE / "night.css"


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
    }
    families = {
        "brand": palette.brand,
        **{str(level): shades for level, shades in palette.levels.items()},
        **{kind.value: shades for kind, shades in palette.kinds.items()},
    }
    for name, shades in families.items():
        colours |= {f"{name}-{shade}": colour for shade, colour in shades._asdict().items()}
    declarations = "".join(f"  --{name}: #{colour.full};\n" for name, colour in colours.items())
    return f":root {{\n{declarations}}}"
