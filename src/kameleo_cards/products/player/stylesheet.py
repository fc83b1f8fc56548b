"""The page's CSS: the theme's colours as variables, and then the page's own rules."""

from kameleo_cards.art.colours import Palette
from kameleo_cards.products.player.source import SOURCE, read_source
from kameleo_cards.puzzles.solving.levels import Level

_LONGEST_TITLE_AT_FULL_SIZE = 28


def stylesheet(palette: Palette, title: str = "") -> str:
    paths = sorted(SOURCE.rglob("*.css"), key=lambda path: path.as_posix())
    return "\n".join(
        [_variables(palette), _title_scale(title), *(read_source(path.name, path.parent) for path in paths)]
    )


def _title_scale(title: str) -> str:
    """A longer title gets smaller type, so that it covers about the same area."""
    scale = (_LONGEST_TITLE_AT_FULL_SIZE / max(len(title), _LONGEST_TITLE_AT_FULL_SIZE)) ** 0.5
    return f":root {{ --title-scale: {scale:.2f}; }}"


def _variables(palette: Palette) -> str:
    colours = {
        "paper": palette.paper,
        "ground": palette.paper,  # all of the page holds text, and the cards' own ground may be dark
        "ink": palette.ink,
        "soft-ink": palette.soft_ink,
        "guide": palette.guide,
        "mark": palette.levels[Level.HARD].main,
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
