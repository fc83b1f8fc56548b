"""A theme: colours, type and pictures. Drawing code gets one through its pen, and imports none."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Palette, Shades
from kameleo_cards.art.geometry import Box
from kameleo_cards.lettering.fonts import Typeface
from kameleo_cards.rules.grid import Kind, Side


class Figure(NamedTuple):
    """A picture, and what it covers in its own units."""

    draw: Callable[[BarePen], None]
    extent: Box


class Tones(NamedTuple):
    """Of a backdrop, as hexadecimal RGB."""

    darkest: str
    usual: str


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    """What the game is called."""
    typeface: Typeface
    palette: Palette
    prey: Mapping[Kind, Callable[[BarePen], None]]
    """Each is drawn in a square from -50 to 50."""
    line_art: Mapping[Kind, Callable[[BarePen], None]]
    """The same in black, for low ink."""
    hunter: Figure
    """From the side, facing right."""
    piece: Figure
    """The hunter from above, facing up, with the middle of its back at the origin. See also art/piece.py."""
    backdrop: Callable[[BarePen, Box, Shades], None]
    """What decorates a panel of these shades."""
    backdrop_tones: Callable[[Shades], Tones] | None = None
    """None for a backdrop that is drawn to be lettered on."""
    has_size_signs: bool = False
    """Whether cards and mats are matched by the grid's size, since a picture might be taken for prey."""
    credit: str = ""
    """Who made the art. It is printed beside the credit for the rules."""
    renamed: frozenset[str] = frozenset()
    """The keys of a language file, such as "ant", for which the theme has a name of its own."""
    is_piece_upright: bool = False
    """Whether `piece` is only the side view, which must never be turned."""
    piece_faces: Side | None = None
    """Left or right, for an upright piece whose theme says so. Only such a piece may be mirrored."""
