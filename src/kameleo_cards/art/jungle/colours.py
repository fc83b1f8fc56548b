"""The theme's palette, and the colours of its own pictures."""

from kameleo_cards.art.colours import BLACK, GREY, Colour, Palette, Shades
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind

INK = Colour("2b2433", BLACK)
ORNAMENT = Colour(INK.full, GREY)
"""The outline of what is not needed to play."""

BLUSH = Colour("ff9d8a", None)
GOLD = Colour("ffd23f")
WING = Colour("eaf8ff")
WING_VEIN = Colour("8fb4c9")
ANT_BODY = Colour("d9480f")
CATERPILLAR_BODY = Colour("1f9d55")
FLY_EYE = Colour("e63946")
FLY_BODY = Colour("565070")
FLY_SHEEN = Colour("8d86ab")

SKIN = Colour("2bb5a0")
SKIN_DARK = Colour("138577")
SKIN_STRIPE = Colour("b8e04a")
BELLY = Colour("f4f1a6")
CREST = Colour("ff8a3d")
BARK = Colour("96613a")
LEAF = Colour("58a843")
LEAF_DARK = Colour("2f7f3e")
LEAF_VEIN = Colour("c8e89a", None)

PALETTE = Palette(
    # After the Okabe-Ito set, whose hues colour-blind players can tell apart.
    kinds={
        Kind.ANT: Shades.of("d2450e", "8f2d08", "ff9a5c", "ffd0b5"),
        Kind.BEETLE: Shades.of("0f6fc0", "0a4580", "6dbbf5", "bfe0fa"),
        Kind.CATERPILLAR: Shades.of("4cbf6b", "146b39", "8fd953", "cdeebd", lettering=BLACK),
        Kind.FLY: Shades.of("f7c815", "a67c00", "ffe066", "ffe98a", lettering=INK.full),
    },
    levels={
        Level.EASY: Shades.of("2f8535", "1f6429", "d3e9bd", "eaf5dc"),
        Level.MEDIUM: Shades.of("f08c1a", "9a4c00", "fbdcae", "fff0d6", lettering=INK.full),
        Level.HARD: Shades.of("cc2f3a", "8c1a24", "f8d0c6", "fde9e2"),
        Level.EXPERT: Shades.of("7443ad", "4b2679", "ddd0f0", "f0e9fa"),
    },
    brand=Shades.of("138577", "0b574e", "c4e8dc", "e4f5ec"),
    ground=Colour("fdf7e7", None),
    paper=Colour("fdf7e7", None),
    ink=INK,
    soft_ink=Colour("6b6257", BLACK),
    guide=Colour("a39a86", BLACK),
    bite=Colour("e8497a", BLACK),
    spent=Colour("e9e3d3"),
    glue=Colour("dcdcdc", "e8e8e8"),
)
