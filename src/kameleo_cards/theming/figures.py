"""A theme's pictures: read, checked, and made into things that a pen can draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import BLACK, PAPER, Palette, Shades, Tile
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pictures import INCH, Picture
from kameleo_cards.art.theme import Figure
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.yaml_reader.tree import Node
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.backdrop import Backdrop
from kameleo_cards.theming.bitmaps import Bitmap, read_bitmap
from kameleo_cards.theming.folder import Folder
from kameleo_cards.theming.keys import Keys, Parts
from kameleo_cards.theming.likeness import confusions, glance_at
from kameleo_cards.theming.line_art import Blackened, Traced
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.drawing import read_svg
from kameleo_cards.theming.svg.protocol import MOST_PICTURE_BYTES
from kameleo_cards.theming.svg.source import is_svg
from kameleo_cards.theming.visibility import is_clearer_on, set_off

_LEAST_DPI = 200


class Role(NamedTuple):
    largest: Size
    """The room that it is given where it is printed largest."""
    line: float
    """How thick a traced outline is, as a share of the picture."""


PREY = Role(Size(25, 25), 0.034)
HUNTER = Role(Size(120, 80), 0.014)
PIECE = Role(Size(23, 28), 0.03)
BACKDROP = Role(Size(194, 180), 0)


@dataclass(frozen=True, slots=True)
class Shown:
    """Draws one of two pictures, by the ink."""

    picture: Picture
    line_art: Picture
    box: Box

    def __call__(self, pen: BarePen) -> None:
        pen.picture(self.line_art if pen.low_ink else self.picture, self.box)


class _Pictures(NamedTuple):
    """Of one figure. Either stands in for the other."""

    coloured: Picture | None
    line_art: Picture | None

    @property
    def main(self) -> Picture | None:
        return self.coloured or self.line_art

    def figure(self, role: Role, grounds: Sequence[str] = (), is_side_view: bool = False) -> Figure | None:
        """It gets a rim if it would be lost on one of the `grounds`."""
        if not (main := self.main):
            return None
        shown = set_off(main, grounds)
        if role is HUNTER or is_side_view:
            box = Box.around((0, 0), 100 * min(1, main.aspect), 100 / max(1, main.aspect))
        else:
            box = Box.around((0, 0), 82 if role is PIECE else 100, 100)
        in_black = Blackened(self.line_art) if self.line_art else Traced(main, role.line)
        return Figure(Shown(shown, in_black, box), box)


class Prey(NamedTuple):
    drawings: dict[Kind, Callable[[BarePen], None]]
    pale_kinds: frozenset[Kind]
    """Those that need a dark tile."""


class Views(NamedTuple):
    """Of the hunter, as `Theme` holds them. None keeps the built-in picture."""

    hunter: Figure | None
    piece: Figure | None
    is_piece_upright: bool


def _needs_dark_tile(picture: Picture, shades: Shades) -> bool:
    return is_clearer_on(picture, Tile.dark(shades).fill.full, shades.pale.full)


class FigureReader:
    def __init__(self, keys: Keys, folder: Folder) -> None:
        self._keys = keys
        self._folder = folder
        self._opened: dict[tuple[str, bool], Picture | None] = {}

    def prey(self, parts: Parts, palette: Palette) -> Prey:
        drawings = {}
        coloured = {}
        pale_kinds = set()
        for kind in Kind:
            entry, lines = self._entries(parts[str(kind)], "picture", "line_art")
            pictures = _Pictures(self._picture(entry, PREY), self._picture(lines, PREY))
            if figure := pictures.figure(PREY):
                drawings[kind] = figure.draw
            if pictures.main and _needs_dark_tile(pictures.main, palette.kinds[kind]):
                pale_kinds.add(kind)
            if entry and pictures.coloured:
                coloured[kind] = entry, pictures.coloured
        self._warn_of_likeness(coloured, pale_kinds)
        return Prey(drawings, frozenset(pale_kinds))

    def hunter_and_piece(self, part: dict[str, Node], grounds: Sequence[str]) -> Views:
        """Either view stands in for the other. The `grounds` are the colours that it may stand on."""

        def pictures(role: Role, *keys: str) -> _Pictures:
            return _Pictures(*(self._picture(entry, role) for entry in self._entries(part, *keys)))

        side = pictures(HUNTER, "picture", "line_art")
        above = pictures(PIECE, "piece", "piece_line_art")
        hunter = side.figure(HUNTER, grounds) or above.figure(HUNTER, grounds)
        if piece := above.figure(PIECE, grounds):
            return Views(hunter, piece, is_piece_upright=False)
        upright = side.figure(PIECE, grounds, is_side_view=True)
        return Views(hunter, upright, is_piece_upright=hunter is not None)

    def backdrop(self, node: Node | None) -> Backdrop | None:
        if not (entry := self._keys.text(node, "the backdrop")):
            return None
        return Backdrop(None if entry.text.lower() == "none" else self._picture(entry, BACKDROP))

    def _entries(self, part: dict[str, Node], *keys: str) -> list[Entry | None]:
        return [self._keys.text(part.get(key), "a picture") for key in keys]

    def _picture(self, entry: Entry | None, role: Role) -> Picture | None:
        if entry is None:
            return None
        trim = role is not BACKDROP
        if (entry.text, trim) not in self._opened:
            self._opened[entry.text, trim] = self._open(entry, trim)
        picture = self._opened[entry.text, trim]
        if isinstance(picture, Bitmap):
            self._warn_of_low_resolution(entry, picture, role)
        return picture

    def _warn_of_low_resolution(self, entry: Entry, bitmap: Bitmap, role: Role) -> None:
        widths = role.largest.width, role.largest.height * bitmap.aspect
        width = max(widths) if role is BACKDROP else min(widths)  # it covers its room, and others fit in it
        dpi = bitmap.width / width * INCH
        if dpi < _LEAST_DPI - 0.5:
            self._keys.log.warning(
                Code.LOW_RESOLUTION,
                entry.place,
                f"{quoted(entry.text)} has {dpi:.0f} dpi where it is printed largest, {width:.0f} mm wide: "
                f"use one that is {width / INCH * _LEAST_DPI:.0f} pixels wide or more, or an SVG",
            )

    def _warn_of_likeness(self, pictures: dict[Kind, tuple[Entry, Picture]], pale_kinds: set[Kind]) -> None:
        glances = {kind: glance_at(picture) for kind, (_, picture) in pictures.items()}
        for (one, (first, _)), (other, (second, _)) in combinations(pictures.items(), 2):
            if (one in pale_kinds) != (other in pale_kinds):
                continue  # their tiles tell them apart
            ground, change = (BLACK, "darker") if one in pale_kinds else (PAPER, "lighter")
            if sights := confusions(glances[one], glances[other], ground):
                self._keys.log.warning(
                    Code.LOOK_ALIKE,
                    second.place,
                    f"{quoted(first.text)} ({one}) and {quoted(second.text)} ({other}) are hard to tell "
                    f"apart {listed(sights, 'and')}: give one another shape, "
                    f"or make its picture much {change}",
                )

    def _file(self, name: str) -> bytes:
        return self._folder.read(name, MOST_PICTURE_BYTES)

    def _open(self, entry: Entry, trim: bool) -> Picture | None:
        prefix = ""  # the folder's refusals name the file themselves
        try:
            data = self._file(entry.text)
            prefix = f"{quoted(entry.text)} "
            if not is_svg(data):
                return read_bitmap(data, trim)
            picture, remarks = read_svg(data, entry.text, self._file, trim)
        except Refusal as refusal:
            self._keys.log.error(refusal.code, entry.place, f"{prefix}{refusal}")
            return None
        for remark in remarks:
            self._keys.log.warning(Code.SVG_FEATURE, entry.place, f"{prefix}{remark}")
        return picture
