"""The marks that tell a lesson's sheets apart. They are things with no order, so none says "easy"."""

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Point
from kameleo_cards.art.outlines import curve
from kameleo_cards.art.pen import Pen
from kameleo_cards.products.lessons.unit import Tier

_LEAF = curve("M-32 32 C-52 -18 -8 -44 44 -44 C44 8 18 52 -32 32 Z M-46 46 L18 -18")
_MOON = curve("M10 -45 C-58 -46 -62 44 2 46 C20 46 35 37 43 22 C-4 32 -22 -18 10 -45 Z")
_CLOUD = curve("M-28 30 C-56 30 -56 -8 -30 -8 C-32 -40 12 -44 17 -16 C56 -24 60 30 28 30 Z")
_OUTLINES = {Tier.SUPPORT: _LEAF, Tier.CORE: _MOON, Tier.STRETCH: _CLOUD}


def draw_mark(pen: Pen, tier: Tier, at: Point, side: float) -> None:
    pen.stamp(_mark, tier, at=at, scale=side / 100)


def _mark(pen: Pen, tier: Tier) -> None:
    pen.draw(_OUTLINES[tier], WHITE, pen.colours.ink, 8)
