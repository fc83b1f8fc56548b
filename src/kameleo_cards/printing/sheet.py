"""Where pieces lie on a sheet: pure numbers, in millimetres from the centre of the page, y down."""

from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.printing.machines import rooms
from kameleo_cards.printing.press import Flip, Layout, Press
from kameleo_cards.support.errors import FitError, named


class Placement(NamedTuple):
    """A centre, and degrees clockwise."""

    x: float
    y: float
    angle: int = 0

    @property
    def at(self) -> Point:
        return self.x, self.y

    def overleaf(self) -> "Placement":
        """The same spot, seen when the sheet is turned over left to right."""
        return Placement(-self.x, self.y, -self.angle % 360)


def back_page(flip: Flip, offset: Point) -> Placement:
    """Where on the PDF's back page to put what is overleaf.

    Turning a sheet over its short edge is turning it left to right and then by half a circle.
    """
    return Placement(*offset, 180 if flip is Flip.SHORT else 0)


@dataclass(frozen=True, slots=True)
class SheetPlan:
    """A block of equal pieces."""

    piece: Size
    columns: int
    rows: int
    bleed: float = 0
    turned: bool = False
    centre: Point = (0, 0)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        cell = (self.piece.turned() if self.turned else self.piece).grown(self.bleed)
        return Box.around(self.centre, self.columns * cell.width, self.rows * cell.height)

    @property
    def trims(self) -> list[Box]:
        """What is cut out, in reading order."""
        return [cell.inset(self.bleed) for cell in self.block.tiles(self.columns, self.rows)]

    @property
    def placements(self) -> list[Placement]:
        return [Placement(*trim.centre, 90 if self.turned else 0) for trim in self.trims]


def plan_sheet(press: Press, piece: Size) -> SheetPlan:
    """As many pieces as fit at their true size, turned only if that fits more."""
    bleed = press.bleed
    spaces = (
        rooms(press) if press.cutter else [press.printable().size, press.printable(notes_at_sides=True).size]
    )
    sheets = []
    for turned in (False, True):
        cell = (piece.turned() if turned else piece).grown(bleed)
        for room in spaces:
            columns, rows = int(room.width / cell.width + 1e-9), int(room.height / cell.height + 1e-9)
            sheets.append(SheetPlan(piece, columns, rows, bleed, turned))
    best = max(sheets, key=lambda sheet: sheet.capacity)
    if not best.capacity:
        raise _no_room_for(piece.grown(bleed), press)
    return best


def _no_room_for(card: Size, press: Press) -> FitError:
    what = "one card with its bleed" if press.bleed else "one card"
    error = press.too_large(what, card, f"a smaller {named('card_size')}")
    error.causes = tuple(press.in_the_way_of(Size(*sorted(card))))  # it may be turned
    if press.layout is Layout.FOLD:  # which puts two faces side by side
        error.causes += ("layout",)
    return error
