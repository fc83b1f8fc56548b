"""A theme's colours."""

import re
from contextlib import suppress
from dataclasses import replace

from PIL import ImageColor

from kameleo_cards.art.colours import BLACK, PAPER, Colour, Palette, Shades, contrast, mixed
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.catalogue.yaml_reader.tree import Node
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.keys import Keys, Parts

_PALE = 13
"""The contrast with black of a ground that can hold text."""


def read_palette(keys: Keys, top: dict[str, Node], parts: Parts) -> Palette:
    def shades(node: Node | None, usual: Shades) -> Shades:
        colour = _colour(keys, node)
        return Shades.from_one(colour) if colour else usual

    usual = JUNGLE.palette
    levels = keys.table(top.get("levels"), "levels", list(Level))
    ground = _colour(keys, top.get("ground")) or usual.ground.full
    return replace(
        usual,
        kinds={kind: shades(parts[str(kind)].get("colour"), usual.kinds[kind]) for kind in Kind},
        levels={level: shades(levels.get(level), usual.levels[level]) for level in Level},
        brand=shades(top.get("colour"), usual.brand),
        ground=Colour(ground, None),
        paper=Colour(ground if contrast(ground, BLACK) >= _PALE else mixed(ground, PAPER, 0.92), None),
    )


def _colour(keys: Keys, node: Node | None) -> str | None:
    """As six hexadecimal digits."""
    if not (entry := keys.text(node, "the colour")):
        return None
    lacks_hash = re.fullmatch("[0-9a-fA-F]{6}", entry.text)
    with suppress(ValueError):
        red, green, blue, *alpha = ImageColor.getrgb(f"#{entry.text}" if lacks_hash else entry.text)
        if alpha in ([], [255]):
            return bytes((red, green, blue)).hex()
    message = f'{quoted(entry.text)} is not a solid colour: write one such as "#d9480f"'
    keys.log.error(Code.BAD_COLOUR, entry.place, message)
    return None
