"""Colours, each with what stands in for it when ink is to be saved, and the parts that they play."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.puzzles.levels import Level
from kameleo_cards.rules.grid import Kind

BLACK, GREY, FAINT_GREY, PAPER = "000000", "808080", "c8c8c8", "ffffff"


class Colour(NamedTuple):
    """Hexadecimal RGB. With low ink, areas turn white unless they say otherwise; None is not drawn."""

    full: str
    low_ink: str | None = PAPER


WHITE = Colour(PAPER)
LOW_INK_EDGE = Colour("", FAINT_GREY)
"""An outline for areas that only their colour would otherwise show."""


class Shades(NamedTuple):
    main: Colour
    dark: Colour
    light: Colour
    pale: Colour
    lettering: Colour
    """What can be read on the main colour, which is white paper when ink is low."""

    @classmethod
    def of(cls, main: str, dark: str, light: str, pale: str, lettering: str = PAPER) -> "Shades":
        return cls(Colour(main), Colour(dark, BLACK), Colour(light), Colour(pale), Colour(lettering, BLACK))

    @property
    def edge(self) -> Colour:
        """The main colour, as a line that play needs: a photocopier drops whatever is not black."""
        return Colour(self.main.full, BLACK)

    @property
    def frame(self) -> Colour:
        """The main colour, as a line that only decorates."""
        return Colour(self.main.full, FAINT_GREY)


@dataclass(frozen=True, slots=True)
class Palette:
    kinds: Mapping[Kind, Shades]
    levels: Mapping[Level, Shades]
    brand: Shades
    """For whatever belongs to no level: the box, the mats and headings."""
    ground: Colour
    ink: Colour
    soft_ink: Colour
    guide: Colour
    """Paths, stops and gaps."""
    bite: Colour
    spent: Colour
    """A token that has been eaten."""
    glue: Colour
