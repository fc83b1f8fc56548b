"""Colours, each with what stands in for it when ink is to be saved, and the parts that they play."""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind

BLACK, GREY, FAINT_GREY, PAPER = "000000", "808080", "c8c8c8", "ffffff"
READABLE = 4.5
"""The least contrast for small text."""
_CLEAR_LINE = 3


class Colour(NamedTuple):
    """Hexadecimal RGB. `low_ink` is printed instead when ink is saved, and None is not printed."""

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
    """For text on the main colour."""

    @classmethod
    def of(cls, main: str, dark: str, light: str, pale: str, lettering: str = PAPER) -> "Shades":
        return cls(Colour(main), Colour(dark, BLACK), Colour(light), Colour(pale), Colour(lettering, BLACK))

    @classmethod
    def from_one(cls, main: str) -> "Shades":
        light, pale = _tint(main, 0.84), _tint(main, 0.93)
        darker = (mixed(main, BLACK, tenths / 10) for tenths in range(3, 11))
        dark = next(shade for shade in darker if contrast(shade, light) >= READABLE)
        return cls.of(main, dark, light, pale, PAPER if contrast(main, PAPER) >= READABLE else BLACK)

    @property
    def edge(self) -> Colour:
        """The main colour, as a line that play needs: a photocopier drops whatever is not black."""
        return Colour(self.main.full, BLACK)

    @property
    def frame(self) -> Colour:
        """The main colour, as a line that only decorates."""
        return Colour(self.main.full, FAINT_GREY)


class Tile(NamedTuple):
    """The colours of what a kind's picture stands on. In low ink every tile is white."""

    fill: Colour
    edge: Colour
    lettering: Colour

    @classmethod
    def dark(cls, shades: Shades) -> "Tile":
        """For a pale picture. Its edge is light enough to part it from a dark card."""
        fill = _tint(shades.main.full, 0.15)
        edge = shades.main if contrast(shades.main.full, fill) >= _CLEAR_LINE else shades.light
        return cls(Colour(fill), Colour(edge.full, BLACK), Colour(PAPER, BLACK))


@dataclass(frozen=True, slots=True)
class Palette:
    kinds: Mapping[Kind, Shades]
    levels: Mapping[Level, Shades]
    brand: Shades
    """For whatever belongs to no level: the box, the mats and headings."""
    ground: Colour
    """The cards' background, which may be dark."""
    paper: Colour
    """A pale ground, for whatever holds text."""
    ink: Colour
    soft_ink: Colour
    guide: Colour
    """Paths, stops and gaps."""
    bite: Colour
    spent: Colour
    """A token that has been eaten."""
    glue: Colour
    pale_kinds: frozenset[Kind] = frozenset()
    """Those whose pictures would be lost on a pale tile."""

    def tile(self, kind: Kind) -> Tile:
        shades = self.kinds[kind]
        return Tile.dark(shades) if kind in self.pale_kinds else Tile(shades.pale, shades.edge, self.ink)

    def on_ground(self, colour: Colour) -> Colour:
        """This colour if it can be read on the cards' ground, and otherwise black or white."""
        if contrast(colour.full, self.ground.full) >= READABLE:
            return colour
        clearest = max((BLACK, PAPER), key=lambda shade: contrast(shade, self.ground.full))
        return colour._replace(full=clearest)


def _tint(colour: str, lightness: float) -> str:
    hue, _, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour)))
    return bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.85 * saturation)).hex()


def is_dark(colour: str) -> bool:
    """Whether white shows better on it than black."""
    return contrast(colour, PAPER) > contrast(colour, BLACK)


def mixed(colour: str, other: str, share: float) -> str:
    """The colour with this share of the other mixed in."""
    pairs = zip(bytes.fromhex(colour), bytes.fromhex(other), strict=True)
    return bytes(round(own + share * (added - own)) for own, added in pairs).hex()


def contrast(one: str, other: str) -> float:
    """As the Web Content Accessibility Guidelines measure it: from 1 to 21."""

    def luminance(colour: str) -> float:
        parts = (byte / 255 for byte in bytes.fromhex(colour))
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))
