"""How pages go onto paper."""

from dataclasses import dataclass
from enum import StrEnum

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.support.errors import FitError, named

UNPRINTABLE = 6.7
"""The widest border that most home printers leave blank."""

_NOTES = 4.3
"""Two facing margins are this much wider, for the ruler and the instructions."""
_SMALLEST_PAPER = Size(100, 100)


class Layout(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    FRONTS = "fronts"
    BACKS = "backs"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Marks(StrEnum):
    CORNERS = "corners"
    LINES = "lines"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Press:
    paper: Size
    flip: Flip
    back_offset: Point
    layout: Layout = Layout.DUPLEX
    reverse_backs: bool = False
    bleed: float = 0
    marks: Marks = Marks.NONE
    margin: float = UNPRINTABLE

    def printable(self, notes_at_sides: bool = False) -> Box:
        """What is left of the page for pieces."""
        if not _SMALLEST_PAPER.fits_in(self.paper):
            raise FitError(
                f"paper of {self.paper} has no room for the ruler: "
                f"choose a {named('paper')} of {_SMALLEST_PAPER} or more"
            )
        notes = (_NOTES, 0) if notes_at_sides else (0, _NOTES)
        return Box.around((0, 0), *self.paper).inset(self.margin).inset(*notes)

    def has_room_for(self, size: Size) -> bool:
        return size.fits_in(self.printable().size)

    def too_large(self, what: str, size: Size, other_cure: str) -> FitError:
        return FitError(
            f"{what} takes {size}, but paper of {self.paper} has {self.printable().size} inside its margins: "
            f"choose a larger {named('paper')}, or {other_cure}"
        )

    def check_offset(self, block: Box) -> None:
        across = self.paper.width / 2 - max(-block.left, block.right)
        down = self.paper.height / 2 - max(-block.top, block.bottom)
        x, y = self.back_offset
        if abs(x) > across or abs(y) > down:
            raise FitError(
                f"an offset of {x:g},{y:g} pushes the backs off the paper, which has {across:.1f} mm to "
                f"spare across and {down:.1f} mm down: check {named('back_offset')} with calibrate"
            )
