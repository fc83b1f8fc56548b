"""A theme's pictures: read, checked, and made into things that a pen can draw."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from kameleo_cards.art.bare_pen import BarePen
from kameleo_cards.art.colours import Shades
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pictures import INCH, Picture
from kameleo_cards.art.theme import Figure
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.bitmaps import Bitmap, read_bitmap
from kameleo_cards.theming.folder import Folder
from kameleo_cards.theming.likeness import confusions, glance_at
from kameleo_cards.theming.line_art import Blackened, Traced
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.drawing import read_svg
from kameleo_cards.theming.svg.protocol import MOST_BYTES
from kameleo_cards.theming.svg.source import is_svg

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


class Backdrop(NamedTuple):
    picture: Picture | None

    def __call__(self, pen: BarePen, box: Box, shades: Shades) -> None:
        if self.picture and not pen.low_ink:
            pen.picture(self.picture, box, cover=True)


class Figures:
    def __init__(self, folder: Folder, log: Log) -> None:
        self._folder, self._log = folder, log
        self._read: dict[tuple[str, bool], Picture | None] = {}

    def picture(self, entry: Entry | None, role: Role) -> Picture | None:
        if entry is None:
            return None
        if (key := (entry.text, role is not BACKDROP)) not in self._read:
            self._read[key] = self._open(entry, trim=key[1])
        if isinstance(picture := self._read[key], Bitmap):
            width = (min if key[1] else max)(role.largest.width, role.largest.height * picture.aspect)
            if (dpi := picture.width / width * INCH) < _LEAST_DPI - 0.5:
                self._log.warning(
                    Code.LOW_RESOLUTION,
                    entry.place,
                    f"{quoted(entry.text)} has {dpi:.0f} dpi where it is printed largest, "
                    f"{width:.0f} mm wide: "
                    f"use one that is {width / INCH * _LEAST_DPI:.0f} pixels wide or more, or an SVG",
                )
        return picture

    def shown(self, picture: Picture | None, line_art: Picture | None, role: Role) -> Figure | None:
        """Either picture stands in for the other."""
        if not (main := picture or line_art):
            return None
        box = Box.around((0, 0), 100, 100)
        if role is not PREY:
            box = Box.around(
                (0, 0),
                *(
                    Size(82, 100)
                    if role is PIECE
                    else Size(100 * min(1, main.aspect), 100 / max(1, main.aspect))
                ),
            )
        return Figure(Shown(main, Blackened(line_art) if line_art else Traced(main, role.line), box), box)

    def compare(self, pictures: dict[Kind, tuple[Entry, Picture]]) -> None:
        glances = {kind: glance_at(picture) for kind, (_, picture) in pictures.items()}
        for one, other in combinations(pictures, 2):
            if sights := confusions(glances[one], glances[other]):
                (first, _), (second, _) = pictures[one], pictures[other]
                self._log.warning(
                    Code.LOOK_ALIKE,
                    second.place,
                    f"{quoted(first.text)} ({one}) and {quoted(second.text)} ({other}) are hard "
                    "to tell apart "
                    f"{listed(sights, 'and')}: give one another outline, or make it much lighter",
                )

    def _file(self, name: str) -> bytes:
        return self._folder.read(name, MOST_BYTES)

    def _open(self, entry: Entry, trim: bool) -> Picture | None:
        prefix = ""
        try:
            data, prefix = self._file(entry.text), f"{quoted(entry.text)} "
            if not is_svg(data):
                return read_bitmap(data, trim)
            picture, remarks = read_svg(data, entry.text, self._file, trim)
        except Refusal as refusal:
            self._log.error(refusal.code, entry.place, f"{prefix}{refusal}")
            return None
        for remark in remarks:
            self._log.warning(Code.SVG_FEATURE, entry.place, f"{prefix}{remark}")
        return picture
