"""A theme's picture behind fronts and covers."""

from dataclasses import dataclass

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Shades
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pictures import Picture


@dataclass(frozen=True, slots=True)
class Backdrop:
    picture: Picture | None

    def __call__(self, pen: BarePen, box: Box, shades: Shades) -> None:
        if self.picture and not pen.low_ink:
            pen.picture(self.picture, box, cover=True)
