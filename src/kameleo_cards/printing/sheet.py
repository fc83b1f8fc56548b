"""Where pieces lie on a sheet: pure numbers, in millimetres from the centre of the page, y down."""

from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.printing.press import Flip
from kameleo_cards.support.errors import FitError, named

UNPRINTABLE = 6.7
"""The widest border that home printers leave blank."""
NOTES_MARGIN = 11.0
"""Two facing margins are this wide, for the ruler and the instructions."""

_SMALLEST_PAPER = Size(100, 100)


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
class Sheet:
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


def printable(paper: Size, notes_at_sides: bool = False) -> Box:
    """What is left of the page for pieces."""
    if not _SMALLEST_PAPER.fits_in(paper):
        raise FitError(
            f"paper of {paper} has no room for the ruler: "
            f"choose a {named('paper')} of {_SMALLEST_PAPER} or more"
        )
    margins = (NOTES_MARGIN, UNPRINTABLE) if notes_at_sides else (UNPRINTABLE, NOTES_MARGIN)
    return Box.around((0, 0), *paper).inset(*margins)


def notes_go_at_sides(paper: Size, block: Size) -> bool:
    return not block.fits_in(printable(paper).size)


def plan_sheet(paper: Size, piece: Size, bleed: float) -> Sheet:
    """As many pieces as fit at their true size, turned only if that fits more."""
    sheets = []
    for turned in (False, True):
        cell = (piece.turned() if turned else piece).grown(bleed)
        for notes_at_sides in (False, True):
            room = printable(paper, notes_at_sides)
            columns, rows = int(room.width / cell.width + 1e-9), int(room.height / cell.height + 1e-9)
            sheets.append(Sheet(piece, columns, rows, bleed, turned))
    best = max(sheets, key=lambda sheet: sheet.capacity)
    if not best.capacity:
        raise too_large(
            "one card" + " with its bleed" * bool(bleed), piece.grown(bleed), paper, "a smaller card"
        )
    return best


def too_large(what: str, size: Size, paper: Size, other_cure: str) -> FitError:
    return FitError(
        f"{what} takes {size}, but paper of {paper} has {printable(paper).size} inside its margins: "
        f"choose a larger {named('paper')}, or {other_cure}"
    )


def check_offset(offset: Point, paper: Size, block: Box) -> None:
    room = (paper.width / 2 - max(-block.left, block.right), paper.height / 2 - max(-block.top, block.bottom))
    if abs(offset[0]) > room[0] or abs(offset[1]) > room[1]:
        raise FitError(
            f"an offset of {offset[0]:g},{offset[1]:g} pushes the backs off the paper, which has "
            f"{room[0]:.1f} mm to spare across and {room[1]:.1f} mm down: "
            f"check {named('back_offset')} with calibrate"
        )
