"""Every colour, each with what stands in for it when ink is to be saved."""

from typing import NamedTuple

from kameleo_cards.game.grid import Kind
from kameleo_cards.puzzles.levels import Level

_BLACK, _GREY, _PALE_GREY, _FAINT_GREY, _WHITE = "000000", "808080", "b0b0b0", "c8c8c8", "ffffff"


class Colour(NamedTuple):
    """Hexadecimal RGB. With low ink, areas turn white unless they say otherwise; None is not drawn."""

    full: str
    low_ink: str | None = _WHITE


INK = Colour("2b2433", _BLACK)
SOFT_INK = Colour("6b6257", "404040")
CONTOUR = Colour(INK.full, "383838")
"""The outline of an insect."""
ORNAMENT = Colour(INK.full, _GREY)
"""The outline of what is not needed to play."""
GUIDE = Colour("a39a86", _PALE_GREY)
WHITE = Colour(_WHITE)
CREAM = Colour("fdf7e7")
GROUND = Colour(CREAM.full, None)
ON_COLOUR = Colour(_WHITE, _BLACK)
"""Lettering on a coloured area, which is white paper when ink is low."""
LOW_INK_EDGE = Colour("", _FAINT_GREY)
"""An outline for areas that only their colour would otherwise show."""

TONGUE = Colour("e8497a", _GREY)
BLUSH = Colour("ff9d8a", None)
GOLD = Colour("ffd23f")
WING = Colour("eaf8ff")
WING_VEIN = Colour("8fb4c9", _PALE_GREY)
ANT_BODY = Colour("d9480f", "a0a0a0")  # without colour, a dark ant stands apart from the caterpillar
FLY_EYE = Colour("e63946")
FLY_BODY = Colour("565070")
FLY_SHEEN = Colour("8d86ab")
FLY_STRIPE = Colour(FLY_SHEEN.full, _PALE_GREY)

SKIN = Colour("2bb5a0")
SKIN_DARK = Colour("138577")
SKIN_STRIPE = Colour("b8e04a")
BELLY = Colour("f4f1a6")
CREST = Colour("ff8a3d")
BARK = Colour("96613a")
LEAF = Colour("58a843")
LEAF_DARK = Colour("2f7f3e")
LEAF_VEIN = Colour("c8e89a", None)
GLUE = Colour("dcdcdc", "e8e8e8")
SPENT = Colour("e9e3d3")


class Shades(NamedTuple):
    main: Colour
    dark: Colour
    light: Colour
    pale: Colour

    @property
    def detail(self) -> Colour:
        """For fine markings, which low ink does without."""
        return Colour(self.dark.full, None)

    @property
    def edge(self) -> Colour:
        """The main colour, as a line."""
        return Colour(self.main.full, _FAINT_GREY)


def _shades(main: str, dark: str, light: str, pale: str) -> Shades:
    return Shades(Colour(main), Colour(dark, _BLACK), Colour(light), Colour(pale))


# After the Okabe-Ito set, whose hues colour-blind players can tell apart.
KIND_SHADES = {
    Kind.ANT: _shades("d9480f", "8f2d08", "ff9a5c", "ffd0b5"),
    Kind.BEETLE: _shades("0f6fc0", "0a4580", "6dbbf5", "bfe0fa"),
    Kind.CATERPILLAR: _shades("1f9d55", "146b39", "8fd953", "cdeebd"),
    Kind.FLY: _shades("f7c815", "a67c00", "ffe066", "ffe98a"),
}

LEVEL_SHADES = {
    Level.EASY: _shades("358f3b", "1f6429", "d3e9bd", "eaf5dc"),
    Level.MEDIUM: _shades("e07400", "9a4c00", "fbdcae", "fff0d6"),
    Level.HARD: _shades("cc2f3a", "8c1a24", "f8d0c6", "fde9e2"),
    Level.EXPERT: _shades("7443ad", "4b2679", "ddd0f0", "f0e9fa"),
}
BRAND = _shades("138577", "0b574e", "c4e8dc", "e4f5ec")
